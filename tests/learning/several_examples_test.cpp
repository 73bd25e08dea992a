#include "tests/learning/scenes.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

std::string latestWords(Teacher& teacher) { return teacher.latestCard()["text"].get<std::string>(); }

/// Gathers so many coins on a fresh board and runs into the gate. Says whether it opened.
bool tryGate(Teacher& teacher, int coins) {
    teacher.board({"b@....", "b    ."});
    for (int step = 0; step < 2 * coins; ++step)
        teacher.tap(step < coins ? "Right" : "Left");
    teacher.tap("Left");
    return teacher.object("hero").cell().x == 0;
}

} // namespace

class SeveralExamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSecondExampleNarrowsBeforeItMakesACondition() {
        Teacher teacher(toyGame({"#####", "#o  #", "#   #", "#####"}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        teacher.drag("ball", {{0, 1}});
        teacher.keepGoing();
        QCOMPARE(latestWords(teacher), "When the ball runs into the wall, it turns to its right.");

        teacher.board({"#####", "#   #", "#o  #", "#####"});
        teacher.play(25);
        teacher.send("rewind", {{"event", teacher.reply()["events"][2]["id"]}});
        QCOMPARE(teacher.asked(), "blocked ball wall");
        teacher.drag("ball", {{0, -1}});
        teacher.keepGoing();
        QCOMPARE(latestWords(teacher), "When the ball runs into the wall, it turns whichever way is open.");
    }

    void aGateForTwoCoinsTakesAtMostFourCorrectionsInAnyOrder() {
        std::array tries{0, 1, 2, 3, 4};
        for (int order = 0; order < 120; ++order, std::ranges::next_permutation(tries)) {
            // Every eleventh order is enough to begin with each number of coins.
            if (order % 11 != 0)
                continue;
            Teacher teacher = scenes::walker({"b@....", "b    ."});
            teacher.nudge("Left");
            teacher.done();
            teacher.play(10);
            teacher.nudge("Right");
            teacher.remove("dot");
            teacher.send("count", {{"counter", "coins"}, {"by", 1}});
            teacher.done();

            int corrections = 0;
            for (const int coins : tries) {
                if (tryGate(teacher, coins) == (coins >= 2))
                    continue;
                teacher.rewindTo("blocked");
                if (coins >= 2)
                    teacher.remove("brick");
                teacher.done();
                ++corrections;
            }
            QVERIFY(corrections <= 4);
            for (const int coins : tries)
                QCOMPARE(tryGate(teacher, coins), coins >= 2);
        }
    }

    void theSideThatWasHitTellsAStompFromABump() {
        Teacher teacher = scenes::walker({" @ ", " g ", "   ", "   ", "  g"});
        teacher.nudge("Down");
        teacher.remove("ghost");
        teacher.done();
        teacher.board({"   ", "@g ", "   ", "   ", "  g"});
        teacher.tap("Right");
        teacher.rewindTo("touch");
        teacher.send("lose");
        teacher.done();

        teacher.board({"@ g", "g  "});
        teacher.tap("Down");
        QCOMPARE(teacher.picture(), "  g|@  ");
        teacher.board({"@g ", "  g"});
        teacher.tap("Right");
        QCOMPARE(teacher.reply()["outcome"], "lost");
    }

    void nothingShouldHappenHereIsAnExampleToo() {
        Teacher teacher = scenes::walker({"@.  .."});
        teacher.nudge("Right");
        teacher.remove("dot");
        teacher.done();
        teacher.send("level", {{"rows", Rows{"@.  .."}}});
        teacher.tap("Right");
        teacher.rewindTo("touch");
        teacher.done();
        QCOMPARE(latestWords(teacher), "When the hero touches the dot, nothing happens.");
    }

    void diggingDependsOnTheCellAboveAndNotOnTheScoreOrTheFacing() {
        Teacher teacher = scenes::walker({"@. #", "bbbb"});
        teacher.nudge("X");
        teacher.send("become", {{"object", {{"at", {1, 1}}}}, {"kind", "water"}});
        teacher.done();
        teacher.nudge("Right");
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        teacher.play(10);
        teacher.tap("Right");
        teacher.tap("X");
        teacher.rewindTo("press");
        teacher.done();
        QCOMPARE(latestWords(teacher), "When you press X, if nothing solid is just right of the hero, the "
                                       "brick 1 right and 1 down from the hero turns into the water.");
    }

    void sometimesLeavesItToChance() {
        Teacher teacher = scenes::walker({"@ "});
        teacher.nudge("Space");
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.send("dice", {{"how", "sometimes"}});
        teacher.done();
        teacher.play(1);
        for (int tap = 0; tap < 100; ++tap)
            teacher.tap("Space", 1);
        QVERIFY(teacher.count("score") > 30 && teacher.count("score") < 70);
    }
};

UNDERSTUDY_SUITE(SeveralExamplesTest)

} // namespace understudy

#include "several_examples_test.moc"
