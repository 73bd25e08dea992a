#include "core/format/game_text.h"
#include "learning/teaching/cards/doubts.h"
#include "tests/learning/scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace understudy {
namespace {

void turnDial(Teacher& teacher, const std::string& label, double value) {
    const Json dials = teacher.latestCard()["dials"];
    const auto dial = std::ranges::find_if(dials, [&](const Json& each) { return each["label"] == label; });
    teacher.send("tune", {{"dial", dial - dials.begin()}, {"value", value}});
}

/// The hero's first touch of a dot was shown to score 1, and that same event has been shown again to score 5.
Teacher afterAChangeOfMind() {
    Teacher teacher = scenes::walker({"@." + std::string(20, '.')});
    teacher.nudge("Right");
    teacher.send("count", {{"counter", "score"}, {"by", 1}});
    teacher.done();
    teacher.rewindTo("touch");
    teacher.send("count", {{"counter", "score"}, {"by", 5}});
    teacher.done();
    return teacher;
}

/// Shown head on, a bounce might as well be a turning round. The next level has the ball going slantwise.
Teacher slantwiseAfterAHeadOnBounce() {
    Teacher teacher = scenes::rally();
    teacher.send("forget", {{"rule", 2}});
    teacher.board({"o  #  ", "   #  ", "   #  ", "   #  ", "   #  ", "   #  ", "      ", "      "});
    teacher.start("ball", {1, 1});
    teacher.send("restart", {{"ask", false}});
    return teacher;
}

Json doubtsIn(Teacher& teacher, int ticks) {
    return teacher.send("play", {{"ticks", ticks}, {"doubts", true}})["doubts"];
}

} // namespace

class CardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorrectionSaysWhatChangedAndTheCardListsBothExamples() {
        Teacher teacher = scenes::unlockedDoor();
        QCOMPARE(teacher.reply()["news"], "Now it depends on whether keys is at least 1.");
        const Json examples = teacher.latestCard()["examples"];
        QCOMPARE(examples.size(), 2U);
        QCOMPARE(examples[1]["text"], "The hero ran into the brick. You showed: the brick disappears.");
        QVERIFY(examples[0]["stands"] == true && examples[1]["stands"] == true);
    }

    void droppingAnExampleLearnsTheRuleFromTheRest() {
        Teacher teacher = scenes::unlockedDoor();
        const Game both = teacher.session().game();
        teacher.send("drop-example", {{"example", teacher.latestCard()["examples"][0]["id"]}});
        QCOMPARE(teacher.latestCard()["text"], "When the hero runs into the brick, the brick disappears.");
        teacher.send("drop-example");
        QCOMPARE(teacher.reply()["news"], "That was its only example, so the rule has gone too.");
        QCOMPARE(teacher.session().game().demonstrations.size(), both.demonstrations.size() - 2);
        teacher.send("undo");
        teacher.send("undo");
        QVERIFY(teacher.session().game() == both);
    }

    void oneExampleOfSeveralCanBeShownAgain() {
        Teacher teacher = scenes::unlockedDoor();
        teacher.send("show-again", {{"example", teacher.latestCard()["examples"][0]["id"]}});
        QCOMPARE(teacher.count("keys"), 0);
        teacher.send("lose");
        teacher.done();
        QCOMPARE(teacher.reply()["outcome"], "playing");
        QCOMPARE(teacher.latestCard()["examples"].size(), 2U);
        teacher.send("restart");
        teacher.tap("Down");
        teacher.tap("Up");
        teacher.tap("Right");
        QCOMPARE(teacher.picture(), " @ b|   .");
        teacher.send("restart");
        teacher.tap("Right");
        QCOMPARE(teacher.reply()["outcome"], "lost");
    }

    void theCardSaysWhichOfTwoContradictoryExamplesStands() {
        Teacher teacher = afterAChangeOfMind();
        QCOMPARE(teacher.reply()["news"], "The newer example stands: now 5 is added to score.");
        const Json card = teacher.latestCard();
        QVERIFY(card["examples"][0]["stands"] == false && card["examples"][1]["stands"] == true);
        QCOMPARE(card["stances"].dump(), R"(["always","either"])");
    }

    void aContradictionCanBeSettledAsEitherAtRandom() {
        Teacher teacher = afterAChangeOfMind();
        teacher.send("settle", {{"stance", "either"}});
        teacher.play(10);
        std::set<int> gains;
        for (int steps = 0; steps < 15; ++steps) {
            const int before = teacher.count("score");
            teacher.tap("Right");
            gains.insert(teacher.count("score") - before);
        }
        QVERIFY(gains == (std::set{1, 5}));
    }

    void aConditionCanBeSettledAsAChangeOfMindAndBack() {
        Teacher teacher = scenes::unlockedDoor();
        const Json withCondition = teacher.latestCard()["text"];
        teacher.send("settle", {{"stance", "always"}});
        QCOMPARE(teacher.latestCard()["text"], "When the hero runs into the brick, the brick disappears.");
        teacher.send("settle", {{"stance", "here"}});
        QCOMPARE(teacher.latestCard()["text"], withCondition);
    }

    void tunedPointsStayPinnedThroughRelearningAndSaving() {
        Teacher first = scenes::rally();
        turnDial(first, "score", 25);
        turnDial(first, "score", 50);
        Teacher teacher(must(readGame(writeGame(first.session().game()))));
        QCOMPARE(teacher.latestCard()["pinned"], true);
        teacher.send("show-again");
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.send("count", {{"counter", "hits"}, {"by", 1}});
        teacher.drag("ball", {{-1, 0}});
        teacher.keepGoing();
        teacher.play(31);
        QCOMPARE(teacher.count("score"), 50);
        QCOMPARE(teacher.count("hits"), 1);
    }

    void aTunedConditionSurvivesAnotherExample() {
        Teacher teacher = scenes::unlockedDoor();
        turnDial(teacher, "keys to compare with", 2);
        const Json tuned = teacher.latestCard()["text"];
        QVERIFY(tuned.get<std::string>().find("keys is at least 2") != std::string::npos);
        teacher.send("restart");
        teacher.tap("Right");
        teacher.rewindTo("blocked");
        teacher.done();
        QCOMPARE(teacher.latestCard()["examples"].size(), 3U);
        QCOMPARE(teacher.latestCard()["text"], tuned);
    }

    void aTunedDelaySurvivesBeingShownAgain() {
        Teacher teacher(toyGame({"o"}));
        teacher.start();
        teacher.send("imagine", {{"when", {{"trigger", "timer"}, {"ticks", 60}}}});
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        turnDial(teacher, "seconds", 0.5);
        teacher.send("show-again");
        teacher.send("count", {{"counter", "score"}, {"by", 2}});
        teacher.done();
        teacher.play(119);
        QCOMPARE(teacher.count("score"), 8);
    }

    void aSpeedIsChangedOnTheCardOfARuleThatMovesTheKind() {
        Teacher teacher = scenes::rally();
        turnDial(teacher, "speed of the ball", 12);
        teacher.send("restart");
        teacher.play(16);
        QCOMPARE(teacher.count("score"), 1);
    }

    void twoRulesCannotBeTunedToTheSameNumber() {
        Teacher teacher(toyGame({"o"}));
        for (const int points : {5, 10}) {
            teacher.send("imagine",
                         {{"when", {{"trigger", "counter"}, {"counter", "score"}, {"reaches", points}}}});
            teacher.send("win");
            teacher.done();
        }
        QCOMPARE(teacher.refusalOf(R"({"do": "tune", "dial": 0, "value": 5})"),
                 "Another rule already says what happens at that number.");
    }

    void readingsThatPlayAlikeRaiseNoDoubt() {
        Teacher teacher(toyGame({"o #"}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        teacher.drag("ball", {{-1, 0}});
        teacher.keepGoing();
        teacher.send("restart");
        QCOMPARE(doubtsIn(teacher, 15).dump(), "[]");
        QCOMPARE(teacher.reply()["events"].back()["trigger"], "blocked");
    }

    void readingsThatFirstDisagreeAreOfferedWithoutPausing() {
        Teacher teacher = slantwiseAfterAHeadOnBounce();
        const Json doubts = doubtsIn(teacher, 30);
        QCOMPARE(teacher.reply()["tick"], 30);
        QCOMPARE(doubts.size(), 1U);
        QCOMPARE(doubts[0]["other"], "the ball turns round and 1 is added to score");
        teacher.send("choose", {{"rule", doubts[0]["rule"]}, {"alternative", doubts[0]["alternative"]}});
        teacher.send("restart", {{"ask", false}});
        QCOMPARE(doubtsIn(teacher, 30).dump(), "[]");
        QCOMPARE(teacher.object("ball").cell(), (Cell{1, 1}));
    }

    void aDoubtIsRaisedOnceAndHasAGhostForEachSide() {
        Teacher teacher = slantwiseAfterAHeadOnBounce();
        const Report report = must(teacher.session().apply(command::Play{30}));
        Doubter doubter;
        const Doubt doubt = doubter.watch(report.witnessed, teacher.session().rules()).at(0);
        QCOMPARE(doubt.played.ghosts.at(0).trail.at(1), (Cell{1, 3}));
        QCOMPARE(doubt.other.ghosts.at(0).trail.at(1), (Cell{1, 1}));
        QVERIFY(doubter.watch(report.witnessed, teacher.session().rules()).empty());
    }

    void aReadingAboutAFamilyThatHasGoneIsNotDoubted() {
        Teacher teacher(toyGame({"r  "}));
        teacher.start();
        teacher.nudge("Space");
        teacher.remove("red");
        teacher.done();
        QVERIFY(teacher.latestCard()["alternatives"].dump().find("every tile") != std::string::npos);
        teacher.send("restart", {{"ask", false}});
        teacher.press("Space");
        const Report report = must(teacher.session().apply(command::Play{1}));
        QVERIFY(!report.witnessed.empty());
        Doubter doubter;
        QVERIFY(doubter.watch(report.witnessed, teacher.session().rules()).empty());

        Game orphaned = teacher.session().game();
        orphaned.families = {};
        for (Kind& kind : orphaned.kinds)
            kind.family.reset();
        QVERIFY(doubter.watch(report.witnessed, Rulebook(orphaned)).empty());
    }

    void aConfirmedReadingIsNotDoubted() {
        Teacher teacher = slantwiseAfterAHeadOnBounce();
        teacher.send("confirm", {{"rule", 3}});
        QCOMPARE(doubtsIn(teacher, 30).dump(), "[]");
        QCOMPARE(teacher.object("ball").cell(), (Cell{1, 3}));
    }

    void anArrowThatStepsItsOwnWayIsNotDoubted() {
        Teacher teacher(toyGame({"    @  "}));
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        teacher.play(10);
        teacher.nudge("Left");
        teacher.send("accept-guess");
        teacher.play(10);
        teacher.press("Left");
        QCOMPARE(doubtsIn(teacher, 5).dump(), "[]");
        QCOMPARE(teacher.picture(), "   @   ");
    }

    void theDoneThatWasNotChosenIsNoDoubt() {
        Teacher teacher(toyGame({"    @#"}));
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        teacher.board({"@    #"});
        teacher.press("Right");
        QCOMPARE(doubtsIn(teacher, 5).dump(), "[]");
        QCOMPARE(teacher.picture(), " @   #");
    }

    void aRunawayThatPlayComesToPausesThereUntilItsRuleIsForgotten() {
        Teacher teacher(toyGame({"o  "}));
        teacher.start();
        teacher.send("imagine", {{"when", {{"trigger", "timer"}, {"subject", "ball"}, {"ticks", 2}}}});
        teacher.send("spawn", {{"kind", "ball"}, {"at", {0, 0}}});
        teacher.done();
        const Json card = teacher.latestCard();
        const Json runaway = teacher.send("play", {{"ticks", 600}})["runaway"];
        QCOMPARE(runaway["rule"], card["id"]);
        QCOMPARE(runaway["text"], "This rule made too much happen at once, so the game has paused: " +
                                      card["text"].get<std::string>());
        const std::int64_t paused = teacher.session().tick();
        QVERIFY(paused < 60);
        QCOMPARE(Json(teacher.refusalOf(R"({"do": "play", "ticks": 1})")), runaway["text"]);
        teacher.send("forget");
        teacher.play(1);
        QCOMPARE(teacher.session().tick(), paused + 1);
    }
};

UNDERSTUDY_SUITE(CardsTest)

} // namespace understudy

#include "cards_test.moc"
