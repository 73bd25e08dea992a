#include "learning/teaching/advice/advice.h"
#include "tests/learning/scenes.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// Shows unasked that a point is scored, and returns the rule that comes of it.
Json ruleForAPoint(Teacher& teacher) {
    teacher.send("teach");
    teacher.send("count", {{"counter", "score"}, {"by", 1}});
    teacher.done();
    return teacher.latestCard()["text"];
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMakerWhoPausesLateIsUnderstoodAndTheRuleActsAtOnce() {
        Teacher teacher = scenes::walker({"@~ "});
        teacher.tap("Right", 70);
        QCOMPARE(ruleForAPoint(teacher), "When the hero touches the water, 1 is added to score.");
        QCOMPARE(teacher.count("score"), 1);
    }

    void whenNothingHasHappenedItIsTime() {
        Teacher teacher = scenes::walker({"@ "});
        teacher.play(183);
        QCOMPARE(ruleForAPoint(teacher), "Every 3 seconds, 1 is added to score.");
        teacher.play(360);
        QCOMPARE(teacher.count("score"), 3);
    }

    void theCardOffersTheOtherCauses() {
        Teacher teacher = scenes::walker({"@~ "});
        teacher.tap("Right", 58);
        ruleForAPoint(teacher);
        teacher.send("choose", {{"text", "Every second"}});
        QCOMPARE(teacher.latestCard()["text"], "Every second, 1 is added to score.");
        teacher.tap("Left");
        teacher.tap("Right");
        QCOMPARE(teacher.count("score"), 1);
    }

    void twoTimersOfOneLengthAreTwoRules() {
        Teacher teacher = scenes::walker({"@ "});
        for (const std::string counter : {"score", "time"}) {
            teacher.send("imagine", {{"when", {{"trigger", "timer"}, {"ticks", 60}}}});
            teacher.send("count", {{"counter", counter}, {"by", 1}});
            teacher.done();
        }
        teacher.play(120);
        QCOMPARE(teacher.count("score"), 2);
        QCOMPARE(teacher.count("time"), 2);
    }

    void whatAppearedAWhileAgoHasALifetimeWhateverItStandsOn() {
        Teacher teacher = scenes::walker({"@~~~"});
        teacher.nudge("Space");
        teacher.send("spawn", {{"kind", "dot"}, {"at", {1, 0}}});
        teacher.done();
        teacher.done();
        teacher.play(60);
        teacher.send("teach");
        teacher.remove("dot");
        teacher.done();
        QCOMPARE(teacher.latestCard()["text"], "When the dot has been there for 1 second, it disappears.");
    }

    void aBombTakesItsNeighbourWithItAndLeavesTheRest() {
        Teacher teacher = scenes::walker({"@ b  b"});
        teacher.nudge("Space");
        teacher.send("spawn", {{"kind", "ball"}, {"at", {1, 0}}});
        teacher.done();
        teacher.done();
        teacher.play(60);
        teacher.send("teach");
        teacher.remove("brick");
        teacher.remove("ball");
        teacher.done();
        QCOMPARE(teacher.picture(), "@    b");
    }

    void whatIsShownJustAfterARuleActedIsAddedToThatRule() {
        Teacher teacher = scenes::walker({"     .", "@ ... "});
        teacher.tap("Right");
        teacher.nudge("Right");
        teacher.remove("dot");
        teacher.done();
        teacher.play(200);
        teacher.tap("Right");
        teacher.send("teach");
        teacher.send("spawn", {{"kind", "dot"}, {"at", {0, 0}}});
        teacher.done();
        QCOMPARE(teacher.session().game().rule(teacher.session().latestRule())->cases.size(), 1U);
        QVERIFY(
            teacher.latestCard()["text"].get<std::string>().starts_with("When the hero touches the dot, "));
    }

    void whatIsShownSpreadingToFourSidesLeavesTheCornersAlone() {
        Teacher teacher(toyGame({"... ", ".o..", "... "}));
        teacher.start();
        teacher.send("teach");
        for (const Cell way : fourWays)
            teacher.send("become", {{"object", {{"at", {1 + way.x, 1 + way.y}}}}, {"kind", "ball"}});
        teacher.keepGoing();
        QCOMPARE(teacher.latestCard()["text"],
                 "For each dot, if it has a ball neighbour (corners do not count), it turns into the ball.");
        QCOMPARE(teacher.picture(), ".o. |ooo.|.o. ");
    }

    void whatHappensToTheOneThatArrivedIsAboutItsTouchAndNotAboutCovering() {
        Teacher teacher(toyGame({"o  ~    "}));
        teacher.start("ball", {1, 0});
        teacher.play(25);
        teacher.send("teach");
        teacher.send("become", {{"object", Teacher::one("ball")}, {"kind", "ghost"}});
        teacher.done();
        QCOMPARE(teacher.latestCard()["text"], "When the ball touches the water, it turns into the ghost.");
    }

    void aCountThatHasJustChangedExplainsAWin() {
        Teacher teacher = scenes::walker({"@.. ."});
        teacher.nudge("Right");
        teacher.remove("dot");
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        teacher.play(10);
        teacher.tap("Right");
        teacher.send("teach");
        teacher.send("win");
        teacher.done();
        QCOMPARE(teacher.latestCard()["text"], "When the count of score reaches 2, you win.");
    }

    void oneThingShownFallingMakesThemAllFall() {
        Teacher teacher = scenes::walker({"x x@", "  # ", "    ", "####"});
        teacher.send("teach");
        teacher.drag("crate", {{0, 2}});
        QVERIFY(likelyRepeats(*teacher.session().question()));
        teacher.keepGoing();
        teacher.board({"xx", "x ", " #", "  ", "##"});
        teacher.play(60);
        QCOMPARE(teacher.picture(), "  | x|x#|x |##");
    }

    void showingNothingIsRefusedAndTheGameStaysAsItWas() {
        Teacher teacher = scenes::walker({"@ "});
        const Game before = teacher.session().game();
        teacher.send("teach");
        QVERIFY(teacher.refusalOf(R"({"do": "done"})").starts_with("Show what should happen first."));
        QVERIFY(teacher.session().game() == before);
    }
};

UNDERSTUDY_SUITE(CausesTest)

} // namespace understudy

#include "causes_test.moc"
