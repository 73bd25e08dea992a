#include "learning/teaching/advice/preview.h"
#include "tests/support/free_hand.h"
#include "tests/support/suite.h"

#include <cmath>

namespace understudy {
namespace {

constexpr std::string_view bodyKinds =
    R"({"hero": {"motion": "physical"}, "ghost": {"motion": "physical", "speed": 3},
    "ball": {"motion": "physical"}})";

/// Left and Right walk the hero, and Space jumps it three cells.
Teacher platformer() {
    Teacher teacher(toyGame({"", "", "", "", "     @", "############"}, "[]", bodyKinds));
    teacher.start();
    teacher.play(5);
    teacher.teachKey("Left", "hero", {-1, 0});
    teacher.nudge("Right");
    teacher.send("accept-guess");
    teacher.nudge("Space");
    drawOn(teacher, "hero", arcOf(3, 4));
    teacher.done();
    return teacher;
}

void moveTo(Teacher& teacher, const Rows& rows) {
    teacher.board(rows);
    if (teacher.playToQuestion(1) == "start")
        teacher.done();
}

/// The hero has jumped, and Space has been pressed again near the top. That press is open.
Teacher pressedAgainInMidAir() {
    Teacher teacher = heroOnAFloor();
    teacher.nudge("Space");
    drawOn(teacher, "hero", arcOf(3, 4));
    teacher.done();
    teacher.play(20);
    teacher.tap("Space", 3);
    teacher.rewindTo("press");
    return teacher;
}

/// The ghost walks to the right.
Teacher walkerOn(const Rows& rows) {
    Teacher teacher(toyGame(rows, "[]", bodyKinds));
    teacher.start("ghost", {1, 0});
    return teacher;
}

} // namespace

class BodyActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJumpReachesTheHeightThatWasDrawn() {
        drags::Artist artist(1);
        for (const double height : {1.0, 1.7, 2.35, 3.2, 4.8, 6.3, 8.0}) {
            const double reached = heightLearnedFrom(height, 0.05, artist);
            QVERIFY2(std::abs((reached / height) - 1) <= 0.05, std::to_string(reached).c_str());
        }
    }

    void everyWayOfDrawingAJumpIsOneUnderEitherDone() {
        const std::vector<Drawing> drawings{
            arcOf(3, 4),      arcOf(3, -1), lineAt(-90), {{0, 0}, {0, -3}, {0, 0}}, {{0, 0}, {3, -3}, {6, 0}},
            {{0, 0}, {2, -3}}};
        for (const Drawing& drawing : drawings)
            for (const bool repeat : {false, true}) {
                Teacher teacher = heroOnAFloor();
                teacher.nudge("Space");
                drawOn(teacher, "hero", drawing);
                teacher.send("done", {{"repeat", repeat}});
                QCOMPARE(teacher.newestRule(),
                         "When you press Space, the hero jumps 3 cells high from the ground.");
            }
    }

    void theGhostOfAJumpGoesUpAndLands() {
        Teacher teacher = heroOnAFloor();
        teacher.nudge("Space");
        drawOn(teacher, "hero", arcOf(4, 3));
        const Question& question = *teacher.session().question();
        const Ghost ghost = must(preview(question, {question.sketch.gestures()})).ghosts.at(0);
        QVERIFY(std::abs(ghost.line.front().y - std::ranges::min(ghost.line, {}, &Spot::y).y - 4) < 0.1);
        QVERIFY(std::abs(ghost.line.front().y - ghost.line.back().y) < 0.1);
    }

    void shownAgainInMidAirItIsADoubleJump() {
        Teacher teacher = pressedAgainInMidAir();
        drawOn(teacher, "hero", arcOf(2.7, 3));
        teacher.done();
        QCOMPARE(
            teacher.newestRule(),
            "When you press Space, the hero jumps 3 cells high from the ground, and once more in the air.");
    }

    void aSmallerSecondJumpKeepsItsOwnHeight() {
        Teacher teacher = pressedAgainInMidAir();
        drawOn(teacher, "hero", arcOf(1.5, 2));
        teacher.done();
        teacher.play(90);
        teacher.press("Space");
        QVERIFY(std::abs(heightReached(teacher, "hero", 25) - 3) < 0.15);
        teacher.release("Space");
        teacher.play(1);
        teacher.press("Space");
        QVERIFY(std::abs(heightReached(teacher, "hero", 18) - 1.5) < 0.1);
        teacher.release("Space");
        teacher.play(1);
        teacher.press("Space");
        QVERIFY(heightReached(teacher, "hero", 10) < 0.1);
    }

    void aSecondJumpMayBeShownUnasked() {
        Teacher teacher = heroOnAFloor();
        teacher.nudge("Space");
        drawOn(teacher, "hero", arcOf(3, 4));
        teacher.done();
        teacher.play(20);
        teacher.send("teach");
        drawOn(teacher, "hero", arcOf(3, 4));
        teacher.done();
        QVERIFY2(teacher.newestRule().ends_with("and once more in the air."), teacher.newestRule().c_str());
    }

    void drawnAgainFromTheGroundTheNewerHeightStands() {
        Teacher teacher = platformer();
        teacher.press("Right");
        teacher.play(50);
        teacher.tap("Space", 3);
        teacher.rewindTo("press");
        drawOn(teacher, "hero", arcOf(2, 4));
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When you press Space, the hero jumps 2 cells high from the ground.");
    }

    void shownFirstInMidAirItIsAFlap() {
        Teacher teacher(toyGame({"", "", "", "  @", "", "", "", "#####"}, "[]", bodyKinds));
        teacher.start();
        teacher.nudge("Space");
        drawOn(teacher, "hero", lineAt(-90, 1.5));
        teacher.done();
        QCOMPARE(teacher.newestRule(),
                 "When you press Space, the hero jumps 1.5 cells high, even in mid-air.");
    }

    void aHeroStillSettlingOntoTheFloorJumpsFromTheGround() {
        Teacher teacher(toyGame({"", "", "  @", "#####"}, "[]",
                                R"({"hero": {"motion": "physical", "size": [0.8, 0.6]}})"));
        teacher.start();
        teacher.nudge("Space");
        drawOn(teacher, "hero", arcOf(2, 2));
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When you press Space, the hero jumps 2 cells high from the ground.");
    }

    void aBodyThatFacesUpThrustsAndDoesNotFlap() {
        Teacher teacher(toyGame({"", "", "", "  @", "", "", "", "#####"}, "[]", bodyKinds));
        teacher.playToQuestion(1);
        teacher.send("turn", {{"object", Teacher::one("hero")}, {"facing", "up"}});
        teacher.done();
        teacher.nudge("Space");
        drawOn(teacher, "hero", lineAt(-90, 2));
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When you press Space, the hero thrusts the way it faces.");
    }

    void leftAndRightWalkUnderEitherDone() {
        std::mt19937 hand(2);
        for (int round = 0; round < 12; ++round) {
            Teacher teacher = heroOnAFloor();
            teacher.nudge("Right");
            drawOn(teacher, "hero", trembling(lineAt(0, 1 + (round % 3)), 0.25, hand));
            teacher.send("done", {{"repeat", round % 2 == 0}});
            QCOMPARE(teacher.newestRule(),
                     "When you press Right, the hero moves right while the key is held.");
        }
    }

    void aThrownThingFliesAlongTheArc() {
        Teacher teacher(toyGame({"", "", "", "", "", " o", "##############"}, "[]", bodyKinds));
        teacher.playToQuestion(1);
        drawOn(teacher, "ball", arcOf(3, 8));
        teacher.keepGoing();
        teacher.play(22);
        const Spot top = whereIs(teacher, "ball");
        QVERIFY(std::hypot(top.x - 5, top.y - 2) < 0.3);
    }

    void landingOnAnEnemyAndWalkingIntoItAreToldApart() {
        Teacher teacher = platformer();
        moveTo(teacher, {"  @", "", "", "g g    g", "################"});
        teacher.playToQuestion();
        teacher.remove("ghost");
        drawOn(teacher, "hero", lineAt(-90, 1));
        teacher.send("count", {{"counter", "stomps"}, {"by", 1}});
        teacher.done();
        teacher.play(60);
        teacher.press("Right");
        teacher.play(50);
        teacher.rewindTo("touch");
        teacher.send("lose");
        teacher.done();

        const auto outcomeOn = [&](const Rows& rows, const std::string& key) {
            teacher.board(rows);
            teacher.press(key);
            teacher.play(30);
            return teacher.reply()["outcome"].get<std::string>();
        };
        QCOMPARE(outcomeOn({"", "  g @", "########"}, "Left"), "lost");
        QCOMPARE(outcomeOn({"", "  @ g", "########"}, "Right"), "lost");
        QCOMPARE(outcomeOn({"     @", "", " g   g", "########"}, "Space"), "playing");
        QCOMPARE(teacher.count("stomps"), 1);
    }

    void aBlockBumpedFromBelowIsNotBumpedByStandingOnIt() {
        Teacher teacher = platformer();
        moveTo(teacher, {"", "  b", "", "  @", "######"});
        teacher.press("Space");
        teacher.play(12);
        teacher.rewindTo("blocked");
        teacher.remove("brick");
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        QCOMPARE(teacher.count("score"), 1);
        moveTo(teacher, {"  @", "", "  b", "", "######"});
        teacher.play(40);
        QCOMPARE(teacher.count("score"), 0);
    }

    void aSpringThrowsOnlyWhatLandsOnIt() {
        Teacher teacher = platformer();
        moveTo(teacher, {"", "", "", "", "  @", "", "##x###"});
        teacher.play(30);
        teacher.rewindTo("blocked");
        drawOn(teacher, "hero", lineAt(-90, 4));
        teacher.done();
        QVERIFY(heightReached(teacher, "hero", 30) > 3.5);
        moveTo(teacher, {"  @ x", "######"});
        teacher.press("Right");
        QVERIFY(heightReached(teacher, "hero", 40) < 0.05);
    }

    void aCrateThatIsPushedOnceDoesNotSetOffForGood() {
        Teacher teacher(toyGame({" @ x", "##############"}, "[]",
                                R"({"hero": {"motion": "physical"}, "crate": {"motion": "physical"}})"));
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        teacher.press("Right");
        QCOMPARE(teacher.playToQuestion(), "blocked hero crate");
        teacher.release("Right");
        drawOn(teacher, "crate", lineAt(0, 1));
        teacher.done();
        teacher.play(90);
        QVERIFY(whereIs(teacher, "crate").x > 3.8);
        QVERIFY(whereIs(teacher, "crate").x < 6);
    }

    void whatIsThrownLeavesFromTheSideThatTheThrowerFaces() {
        Teacher teacher = platformer();
        teacher.play(60);
        teacher.nudge("X");
        drawOn(teacher, addBeside(teacher, "ball", "hero", {1, -1}), arcOf(2, 4));
        teacher.done();
        teacher.board({"", "", "", "        @", "############"}, false);
        teacher.tap("Left");
        teacher.tap("X", 18);
        QVERIFY(whereIs(teacher, "ball").x < whereIs(teacher, "hero").x - 2.5);
        QVERIFY(whereIs(teacher, "ball").y < 0.2);
    }

    void spikesHurtFromEverySide() {
        Teacher teacher = platformer();
        moveTo(teacher, {"  @", "", "##x###"});
        teacher.play(30);
        teacher.rewindTo("blocked");
        teacher.send("lose");
        teacher.done();
        moveTo(teacher, {"  @ x", "######"});
        teacher.press("Right");
        teacher.play(40);
        QCOMPARE(teacher.reply()["outcome"], "lost");
    }

    void aWalkerTurnsAtWallsAndNotAtTheFloor() {
        Teacher teacher = walkerOn({"# g  #", "######"});
        teacher.play(60);
        teacher.rewindTo("blocked");
        drawOn(teacher, "ghost", lineAt(190, 1));
        teacher.done();
        moveTo(teacher, {"# g      #", "#        #", "#        #", "##########"});
        teacher.play(60);
        QVERIFY(whereIs(teacher, "ghost").x > 4.5);
        QVERIFY(heightReached(teacher, "ghost", 120) < 0.05);
        QVERIFY(whereIs(teacher, "ghost").x < 6);
    }

    void aWalkerTurnedAtOneBrinkTurnsAtBoth() {
        Teacher teacher = walkerOn({"    g", "  #####     ", "", ""});
        teacher.play(40);
        teacher.send("teach");
        drawOn(teacher, "ghost", lineAt(180, 2));
        teacher.done();
        double leftmost = 6;
        for (int look = 0; look < 30; ++look) {
            teacher.play(10);
            leftmost = std::min(leftmost, whereIs(teacher, "ghost").x);
        }
        QVERIFY(leftmost < 3);
        QVERIFY(whereIs(teacher, "ghost").y < 0.1);
    }

    void comingToRestCanBeTaught() {
        Teacher teacher(toyGame({"  o", "", "######"}, "[]", bodyKinds));
        teacher.start();
        teacher.play(90);
        teacher.rewindTo("rest");
        teacher.send("lose");
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ball comes to rest, you lose.");
    }
};

UNDERSTUDY_SUITE(BodyActionsTest)

} // namespace understudy

#include "body_actions_test.moc"
