#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

QString boardOf(const Maker& maker) {
    return QString::fromStdString(pictureOf(maker.session().world(), maker.session().game()));
}

void teachWalking(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.click("Done");
    maker.tap(Qt::Key_Right);
    maker.drag(maker.thing("hero"), {1, 0});
    maker.click("Done");
    maker.tap(Qt::Key_Left);
    maker.click("Yes, like this");
    // The step back waits for the first hop to end.
    maker.wait(2 * ticksPerSecond);
}

Game gateAndCoin() { return toyGame({" b@ .  ."}); }

/// The gate stays shut; the hero fetches a coin, and it stays shut again.
void tryTheGateTwice(Maker& maker) {
    teachWalking(maker);
    maker.tap(Qt::Key_Left);
    maker.click("Done");
    maker.tap(Qt::Key_Right);
    maker.tap(Qt::Key_Right);
    maker.use("Delete", maker.thing("dot"));
    maker.count({.counter = "coins", .amount = 1});
    maker.click("Done");
    for (int step = 0; step < 3; ++step)
        maker.tap(Qt::Key_Left);
}

void openTheGate(const Maker& maker) {
    need(maker.sees("The hero ran into the brick. What should happen instead?"), "That is another event");
    maker.use("Delete", maker.thing("brick"));
    maker.click("Done");
}

Game threeDots() { return toyGame({"@  .  .  .  "}); }

/// The hero eats the first dot, and then the second.
void eatTwoDots(Maker& maker) {
    teachWalking(maker);
    for (int step = 0; step < 3; ++step)
        maker.tap(Qt::Key_Right);
    maker.use("Delete", maker.thing("dot"));
    maker.click("Done");
    for (int step = 0; step < 3; ++step)
        maker.tap(Qt::Key_Right);
}

void sayThatTheSecondDotStays(Maker& maker) {
    eatTwoDots(maker);
    maker.click("That was wrong");
    maker.click("Nothing happens here");
}

} // namespace

class CorrectionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorrectionFromAMarkGivesACondition() {
        Maker maker(gateAndCoin());
        tryTheGateTwice(maker);
        maker.clickOnTimeline(maker.session()
                                  .timeline()
                                  .lastMark(maker.session().tick(),
                                            [](const Mark& mark) { return mark.cause == Cause::Blocked; })
                                  .value()
                                  .tick);

        Maker::choose("Show what should happen");
        openTheGate(maker);
        QVERIFY2(maker.rules().contains("coins is at least 1"), qPrintable(maker.rules()));
        QVERIFY(showsWords(maker.card("runs into the brick"), "Now it depends"));
        QVERIFY(!boardOf(maker).contains('b'));

        maker.click("Restart");
        maker.tap(Qt::Key_Left);
        QVERIFY(boardOf(maker).contains('b'));
    }

    void thatWasWrongGivesTheSameCondition() {
        Maker maker(gateAndCoin());
        tryTheGateTwice(maker);
        maker.click("That was wrong");
        openTheGate(maker);
        QVERIFY2(maker.rules().contains("coins is at least 1"), qPrintable(maker.rules()));
    }

    void anotherEventCanBePickedAfterGoingBack() {
        Maker maker(threeDots());
        eatTwoDots(maker);
        maker.click("That was wrong");
        maker.click("Not this one?");
        Maker::choose("You pressed Right.");
        QCOMPARE(maker.question().about.event.cause, Cause::Press);
    }

    void aLossCanBeTakenBack() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.click("Lose");
        maker.click("Done");
        QCOMPARE(maker.state(), Playback::State::Ended);

        maker.click("That was wrong");
        maker.drag(maker.thing("ball"), {-2, -2});
        maker.click("Done");
        QCOMPARE(maker.session().world().standing, Standing::Playing);
        QVERIFY2(!maker.rules().contains("lose"), qPrintable(maker.rules()));
    }

    void oneThingCanBeSplitFromItsKind() {
        Maker maker(threeDots());
        const std::size_t kinds = maker.session().game().kinds.size();
        sayThatTheSecondDotStays(maker);
        maker.click("This one is special");
        QCOMPARE(maker.session().game().kinds.size(), kinds + 1);
        QCOMPARE(widgetNamed<QListWidget>(maker.window(), "Things").count(), kinds + 1);
        QVERIFY(maker.sees("Rules about the dot 2"));
        QVERIFY(maker.sees("touches the dot 2, nothing happens"));

        for (int step = 0; step < 9; ++step)
            maker.tap(Qt::Key_Right);
        QVERIFY(maker.session().world().thingsOf(*maker.session().game().kindNamed("dot")).empty());
        QCOMPARE(maker.session().world().thingsOf(static_cast<KindId>(kinds)).size(), 1U);
    }

    void offersFoldAwayOnceTheyAreNoLongerNews() {
        Maker maker(threeDots());
        sayThatTheSecondDotStays(maker);
        maker.tap(Qt::Key_Up);
        maker.click("Done");
        QVERIFY(!maker.sees("This one is special"));

        Maker::click(maker.card("touches"), "Other readings");
        QVERIFY(maker.sees("This one is special"));
        Maker::click(maker.card("touches"), "Examples");
        QVERIFY(!maker.sees("This one is special"));
    }

    void aChangeOfMindOverrulesTheOldExample() {
        Maker maker(threeDots());
        sayThatTheSecondDotStays(maker);
        maker.click("I changed my mind");
        QVERIFY2(!maker.rules().contains("disappears"), qPrintable(maker.rules()));
        Maker::click(maker.card("touches"), "Examples");
        QVERIFY(maker.sees("No longer counts"));
    }

    void eitherCanHappenAtRandom() {
        Maker maker(threeDots());
        sayThatTheSecondDotStays(maker);
        maker.click("Either, at random");
        QCOMPARE(maker.session().game().rules.back().cases.at(0).outcomes.size(), 2U);
    }

    void aRuleWithManyCasesLeavesRoomToAnswer() {
        Maker maker(taughtStarter("boulders"));
        maker.window().resize(maker.window().minimumSize());
        maker.click("Show something");
        for (const char* tool : {"Faster", "Slower", "Faster"})
            maker.use(tool, maker.thing("boulder"));
        maker.drag(maker.thing("boulder"), {0, -1});

        const AnswerCard& answer = *maker.studio().controls().answer;
        QVERIFY(answer.heightForWidth(answer.width()) <= answer.parentWidget()->height());
    }

    void removingAnExampleLearnsTheRuleAgain() {
        Maker maker(threeDots());
        eatTwoDots(maker);
        const QString plain = maker.rules();
        maker.click("That was wrong");
        maker.click("Nothing happens here");
        QVERIFY(maker.rules() != plain);

        Maker::click(maker.card("touches"), "Examples");
        Maker::click(widgetNamed<QFrame>(maker.window(), "Example 2"), "Remove");
        QCOMPARE(maker.rules(), plain);
    }
};

UNDERSTUDY_SUITE(CorrectionsTest)

} // namespace understudy

#include "corrections_test.moc"
