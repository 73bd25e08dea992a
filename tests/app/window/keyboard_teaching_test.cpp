#include "tests/app/window/typist.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// Opens the court's first question, with the keyboard's cursor on the ball.
void beginOnTheBall(Maker& maker) {
    typeKey(Qt::Key_Space);
    maker.waitForQuestion();
    typeKey(Qt::Key_Tab);
    for (int visits = 0; !maker.stage().accessibleDescription().endsWith("ball"); ++visits) {
        need(visits < 9, "N never comes to the ball");
        typeKey(Qt::Key_N);
    }
}

} // namespace

class KeyboardTeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoArrowsMakeOneSlantingDrag() {
        Maker maker(court());
        beginOnTheBall(maker);
        QCOMPARE(maker.stage().accessibleDescription(), "Column 8, row 7: ball");
        typeKeys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space});
        pressByKey("Done, and keep going");
        QVERIFY(maker.rules().contains("When the ball starts, it keeps going up-right."));
    }

    void cornersMakeAPath() {
        Maker maker(court());
        beginOnTheBall(maker);
        typeKeys({Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_C, Qt::Key_Left, Qt::Key_Left,
                  Qt::Key_Left, Qt::Key_Space});
        pressByKey("Done");
        QVERIFY(maker.rules().contains("its path (3 up, 3 left)"));
    }

    void escapePutsItBack() {
        Maker maker(court());
        beginOnTheBall(maker);
        typeKeys({Qt::Key_Space, Qt::Key_Up, Qt::Key_Escape});
        QVERIFY(maker.question().sketch.gestures().empty());
        QVERIFY(maker.stage().accessibleDescription().endsWith("ball"));
    }

    void aHandThatIsStillPlayingShowsNothing() {
        Maker maker(court());
        serveIntoWall(maker);
        QVERIFY(maker.stage().accessibleName().contains("The ball ran into the wall."));
        typeKeys({Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_N, Qt::Key_Return});
        QVERIFY(maker.question().sketch.gestures().empty());
        typeKeys({Qt::Key_Tab, Qt::Key_Return});
        QVERIFY(maker.rules().contains("When the ball runs into the wall, nothing happens."));
    }

    void toolsKindsCountsAndEndingsAreAllWithinReach() {
        Maker maker(court());
        serveIntoWall(maker);
        typeKeys({Qt::Key_4, Qt::Key_Space});
        pressByKey("Add");
        pickByKey("Things", "brick");
        QVERIFY(maker.stage().hasFocus());
        typeKeys({Qt::Key_Left, Qt::Key_Space});
        pressByKey("Count");
        pressByKey("Count it");
        pressByKey("Lose");
        pressByKey("Done");
        const QString rule = maker.rules().section('\n', -2, -2);
        for (const char* part : {"disappears", "brick appears", "1 is added to score", "lose"})
            QVERIFY2(rule.contains(part), qPrintable(rule));
    }

    void aClickIsMadeWithCtrlArrowsAndEnter() {
        Maker maker(court());
        teachLeftKey(maker);
        typeKey(Qt::Key_Down, Qt::ControlModifier);
        typeKey(Qt::Key_Return);
        maker.waitForQuestion();
        QVERIFY(maker.sees("You clicked the wall."));
    }

    void whileTheGameIsPausedSpaceBelongsToTheFocusedButton() {
        Maker maker(court());
        const auto& slow = dynamic_cast<QAbstractButton&>(tabTo("Slow"));
        typeKey(Qt::Key_Space);
        QVERIFY(slow.isChecked());
        QCOMPARE(maker.state(), Playback::State::Paused);
    }
};

UNDERSTUDY_SUITE(KeyboardTeachingTest)

} // namespace understudy

#include "keyboard_teaching_test.moc"
