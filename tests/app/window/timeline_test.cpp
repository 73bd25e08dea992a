#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

#include <QApplication>

namespace understudy {
namespace {

/// A ball that has gone to and fro between two walls for five seconds. The game is paused.
void rally(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.drag(maker.thing("ball"), {1, 0});
    maker.click("Done, and keep going");
    maker.waitForQuestion();
    maker.drag(maker.thing("ball"), {-2, 0});
    maker.click("Done, and keep going");
    while (maker.session().tick() < 5 * ticksPerSecond)
        maker.wait(1);
    maker.click("Pause");
}

Game alley() { return toyGame({"#   o    #"}); }

void scrub(const Maker& maker, std::int64_t tick) {
    TimelineBar* timeline = maker.studio().controls().timeline;
    const QPoint to = timeline->pointOf(tick).toPoint();
    QTest::mousePress(timeline, Qt::LeftButton, {}, timeline->pointOf(maker.session().tick()).toPoint());
    QTest::mouseMove(timeline, to);
    QTest::mouseRelease(timeline, Qt::LeftButton, {}, to);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragGoesBackAndPlayReplays() {
        Maker maker(alley());
        rally(maker);
        const World now = maker.session().world();
        scrub(maker, 75);
        QVERIFY(std::abs(maker.session().tick() - 75) < 2);
        QVERIFY(maker.sees("You are looking back"));

        maker.click("Play");
        QVERIFY(maker.sees("This is a replay"));
        maker.wait(static_cast<int>(now.tick - maker.session().tick()));
        QVERIFY(maker.session().world() == now);
        QVERIFY(!maker.sees("This is a replay"));
    }

    void backToNowLosesNothing() {
        Maker maker(alley());
        rally(maker);
        const World now = maker.session().world();
        scrub(maker, 30);
        maker.click("Back to now");
        QVERIFY(maker.session().world() == now);
    }

    void aKeyInThePastTakesOver() {
        Maker maker(alley());
        rally(maker);
        scrub(maker, 75);
        maker.type(Qt::Key_Up);
        maker.waitForQuestion();
        QVERIFY(maker.sees("You pressed Up."));
        QVERIFY(maker.session().timeline().end() < 100);
    }

    void whyNamesTheRuleAndItsExample() {
        Maker maker(alley());
        rally(maker);
        maker.clickOnTimeline(maker.session().lastEvent().value().tick);
        Maker::choose("Why?");
        const QWidget& why = *QApplication::activePopupWidget();
        QVERIFY(showsWords(why, "When the ball runs into"));
        QVERIFY(showsWords(why, "You showed"));
        QCOMPARE(maker.card("runs into").property("look").toString(), "fresh");
    }

    void aMarkIsAboutTheMeetingAndOffersTheKey() {
        Maker maker(toyGame({"#===  "}));
        teachLeftKey(maker);
        maker.click("Yes, like this");
        maker.clickOnTimeline(maker.session().tick());
        QVERIFY(showsWords(*QApplication::activePopupWidget(), "The paddle ran into the wall."));

        Maker::choose("Not this one?");
        Maker::choose("You pressed Left.");
        Maker::choose("Show what should happen");
        QCOMPARE(maker.question().about.event.cause, Cause::Press);
    }

    void theKeyboardGoesFromMarkToMark() {
        Maker maker(alley());
        rally(maker);
        const Mark last = maker.session().lastEvent().value();
        maker.type(Qt::Key_B, Qt::ControlModifier);
        maker.type(Qt::Key_Left);
        maker.type(Qt::Key_Left);
        maker.type(Qt::Key_Right);
        QCOMPARE(maker.session().tick(), last.tick);
        QVERIFY(maker.sees("The ball ran into the wall."));

        maker.type(Qt::Key_Return);
        Maker::choose("Show what should happen");
        QCOMPARE(maker.question().about.id, last.id);
    }

    void neverMindKeepsAllThatWasPlayed() {
        Maker maker(alley());
        rally(maker);
        const std::int64_t end = maker.session().timeline().end();
        maker.click("That was wrong");
        maker.click("Never mind");
        QCOMPARE(maker.session().timeline().end(), end);
    }
};

UNDERSTUDY_SUITE(TimelineTest)

} // namespace understudy

#include "timeline_test.moc"
