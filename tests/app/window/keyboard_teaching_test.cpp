#include "tests/app/window/typist.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// Opens the court's first question, with the keyboard's cursor on the ball.
void beginOnTheBall(Maker& maker, const Typist& typist) {
    typist.type(Qt::Key_Space);
    maker.waitForQuestion();
    typist.type(Qt::Key_Tab);
    for (int visits = 0; !maker.stage().accessibleDescription().endsWith("ball"); ++visits) {
        need(visits < 9, "N never comes to the ball");
        typist.type(Qt::Key_N);
    }
}

} // namespace

class KeyboardTeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoArrowsMakeOneSlantingDrag() {
        Maker maker(court());
        const Typist typist(maker);
        beginOnTheBall(maker, typist);
        QCOMPARE(maker.stage().accessibleDescription(), "Column 8, row 7: ball");
        typist.type({Qt::Key_Space, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space});
        typist.press("Done, and keep going");
        QVERIFY(maker.rules().contains("When the ball starts, it keeps going up-right."));
    }

    void cornersMakeAPath() {
        Maker maker(court());
        const Typist typist(maker);
        beginOnTheBall(maker, typist);
        typist.type({Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_C, Qt::Key_Left, Qt::Key_Left,
                     Qt::Key_Left, Qt::Key_Space});
        typist.press("Done");
        QVERIFY(maker.rules().contains("its path (3 up, 3 left)"));
    }

    void escapePutsItBack() {
        Maker maker(court());
        const Typist typist(maker);
        beginOnTheBall(maker, typist);
        typist.type({Qt::Key_Space, Qt::Key_Up, Qt::Key_Escape});
        QVERIFY(maker.question().sketch.gestures().empty());
        QVERIFY(maker.stage().accessibleDescription().endsWith("ball"));
    }

    void aHandThatIsStillPlayingShowsNothing() {
        Maker maker(court());
        const Typist typist(maker);
        serveIntoWall(maker);
        QVERIFY(maker.stage().accessibleName().contains("The ball ran into the wall."));
        typist.type({Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_N});
        QVERIFY(maker.question().sketch.gestures().empty());
    }

    void toolsKindsCountsAndEndingsAreAllWithinReach() {
        Maker maker(court());
        const Typist typist(maker);
        serveIntoWall(maker);
        typist.type({Qt::Key_4, Qt::Key_Space});
        typist.press("Add");
        typist.pickRow("Things", "brick");
        QVERIFY(maker.stage().hasFocus());
        typist.type({Qt::Key_Left, Qt::Key_Space});
        typist.press("Count");
        typist.press("Count it");
        typist.press("Lose");
        typist.press("Done");
        const QString rule = maker.rules().section('\n', -2, -2);
        for (const char* part : {"disappears", "brick appears", "1 is added to score", "lose"})
            QVERIFY2(rule.contains(part), qPrintable(rule));
    }

    void aClickIsMadeWithCtrlArrowsAndEnter() {
        Maker maker(court());
        const Typist typist(maker);
        teachLeftKey(maker);
        typist.type(Qt::Key_Down, Qt::ControlModifier);
        typist.type(Qt::Key_Return);
        maker.waitForQuestion();
        QVERIFY(maker.sees("You clicked the wall."));
    }

    void whileTheGameIsPausedSpaceBelongsToTheFocusedButton() {
        Maker maker(court());
        const Typist typist(maker);
        const auto& slow = dynamic_cast<QAbstractButton&>(typist.tabTo("Slow"));
        typist.type(Qt::Key_Space);
        QVERIFY(slow.isChecked());
        QCOMPARE(maker.state(), Playback::State::Paused);
    }
};

UNDERSTUDY_SUITE(KeyboardTeachingTest)

} // namespace understudy

#include "keyboard_teaching_test.moc"
