#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/teaching/advice/preview.h"
#include "tests/support/free_hand.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>

namespace understudy {
namespace {

constexpr std::string_view freeKinds =
    R"({"ball": {"motion": "free", "shape": "round"}, "hero": {"motion": "free"},
    "paddle": {"motion": "free"}, "ghost": {"motion": "free"}})";

/// A board 20 by 14, with these rows at its middle.
Rows openBoard(const Rows& middle) {
    Rows rows(14, std::string(20, ' '));
    std::ranges::copy(middle, rows.begin() + 6);
    return rows;
}

Teacher startedWith(const Rows& rows, const std::string& kind, const Drawing& drawing, bool repeat = true) {
    Teacher teacher(toyGame(rows, "[]", freeKinds));
    teacher.playToQuestion(1);
    drawOn(teacher, kind, drawing);
    teacher.send("done", {{"repeat", repeat}});
    return teacher;
}

/// The ball has set off at this angle, and met the first thing in its way.
Teacher freeBallMeeting(const Rows& rows, double degrees) {
    Teacher teacher = startedWith(rows, "ball", lineAt(degrees));
    teacher.playToQuestion();
    return teacher;
}

Rows walledRoom() {
    Rows rows(12, "#" + std::string(14, ' ') + "#");
    rows.front() = rows.back() = std::string(16, '#');
    rows[4][3] = 'o';
    return rows;
}

Teacher idleWith(const Rows& middle) {
    Teacher teacher(toyGame(openBoard(middle), "[]", freeKinds));
    teacher.start();
    return teacher;
}

/// Left and Right spin the hero, which faces right.
Teacher spinningShip() {
    Teacher teacher = idleWith({"         @"});
    teacher.nudge("Left");
    teacher.send("turn", {{"object", Teacher::one("hero")}, {"facing", "up-right"}});
    teacher.done();
    teacher.nudge("Right");
    teacher.send("accept-guess");
    return teacher;
}

void holdFor(Teacher& teacher, const std::string& key, int ticks) {
    teacher.press(key);
    teacher.play(ticks);
    teacher.release(key);
    teacher.play(1);
}

double headingOf(const Teacher& teacher, const std::string& kind) {
    return realOf(degreesOf(teacher.object(kind).drive.exactHeading()));
}

bool isOffered(Teacher& teacher, const std::string& words) {
    return anyOf(teacher.latestCard()["alternatives"], [&](const Json& other) {
        return other.get<std::string>().find(words) != std::string::npos;
    });
}

Spot circling(double share) {
    const double angle = 2 * std::numbers::pi * share;
    return {2 * std::sin(angle), 2 - (2 * std::cos(angle))};
}

} // namespace

class FreeActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThingGoesAtTheAngleThatWasDrawn() {
        for (const double degrees : {-60.0, 22.0, 135.0}) {
            Teacher teacher = startedWith(openBoard({"         o"}), "ball", lineAt(degrees, 5));
            teacher.play(29);
            const Spot at = whereIs(teacher, "ball");
            QVERIFY(std::abs((std::atan2(at.y - 6, at.x - 9) * 180 / std::numbers::pi) - degrees) < 1);
        }
    }

    void aShortShakyDragMeansANeatDirection() {
        std::mt19937 hand(3);
        for (int round = 0; round < 20; ++round) {
            Teacher teacher = startedWith(walledRoom(), "ball", trembling(lineAt(-45, 1.41), 0.25, hand));
            QCOMPARE(teacher.newestRule(), "When the ball starts, it keeps going up-right.");
        }
    }

    void aBounceIsATrueReflectionThoughTheHandIsWellOff() {
        for (const double degrees : {30.0, 8.0, 58.0})
            for (const bool repeat : {false, true}) {
                Teacher teacher = freeBallMeeting(walledRoom(), -30);
                drawOn(teacher, "ball", lineAt(degrees));
                teacher.send("done", {{"repeat", repeat}});
                QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it bounces off.");
                QVERIFY(std::abs(headingOf(teacher, "ball") - 30) < 0.1);
                teacher.play(300);
            }
    }

    void aBallDraggedBackFromWhatItOnlyTouchedHasBounced() {
        Teacher teacher = freeBallMeeting(openBoard({"  o  ."}), 0);
        drawOn(teacher, "ball", lineAt(180));
        teacher.done();
        teacher.play(30);
        QVERIFY(std::abs(headingOf(teacher, "ball")) > 179);
    }

    void offACornerAnyDragAwayIsABounce() {
        for (const double degrees : {45.0, -135.0}) {
            Teacher teacher = freeBallMeeting(openBoard({"     b", "", "", "  o"}), -45);
            drawOn(teacher, "ball", lineAt(degrees));
            teacher.done();
            QCOMPARE(teacher.newestRule(), "When the ball runs into the brick, it bounces off.");
        }
    }

    void goingStraightBackIsReversing() {
        Teacher teacher = freeBallMeeting(walledRoom(), -45);
        drawOn(teacher, "ball", lineAt(135));
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it turns round.");
    }

    void goingAlongAWallThatWasMetHeadOnIsATurn() {
        Teacher teacher = freeBallMeeting(walledRoom(), 0);
        drawOn(teacher, "ball", lineAt(90));
        teacher.keepGoing();
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it turns to its right.");
    }

    void aPaddleSteersTheBallIfTheDragSaysSo() {
        const Rows rows = openBoard({"          o", "", "", "        ==="});
        Teacher steering = freeBallMeeting(rows, 90);
        drawOn(steering, "ball", lineAt(-55));
        steering.done();
        QCOMPARE(steering.newestRule(),
                 "When the ball runs into the paddle, it bounces off, steered by where it hit.");

        Teacher mirroring = freeBallMeeting(rows, 90);
        drawOn(mirroring, "ball", lineAt(-90));
        mirroring.done();
        QCOMPARE(mirroring.newestRule(), "When the ball runs into the paddle, it bounces off.");
        QVERIFY(isOffered(mirroring, "steered"));
    }

    void draggingOnPassesThroughAndStayingPutStops() {
        Teacher passing = freeBallMeeting(openBoard({"  o  #"}), 0);
        drawOn(passing, "ball", lineAt(5));
        passing.done();
        passing.play(40);
        QVERIFY(whereIs(passing, "ball").x > 7);

        Teacher stopping = freeBallMeeting(openBoard({"  o  ."}), 0);
        drawOn(stopping, "ball", {{0, 0}, {0.2, -0.3}});
        stopping.done();
        stopping.play(40);
        QVERIFY(whereIs(stopping, "ball").x < 4.5);
    }

    void aPutWrapsOrGoesHomeOrGoesJustThere() {
        const auto ruleAfterPutAt = [](Spot at) {
            Teacher teacher = freeBallMeeting(openBoard({"              o"}), 0);
            teacher.send("put", {{"object", Teacher::one("ball")}, {"at", {at.x, at.y}}});
            teacher.done();
            return std::pair(teacher.newestRule(), whereIs(teacher, "ball"));
        };
        QCOMPARE(ruleAfterPutAt({0.3, 6.4}).first,
                 "When the ball reaches the edge, it wraps round to the other side.");
        QCOMPARE(ruleAfterPutAt({13.7, 6.2}).first,
                 "When the ball reaches the edge, it goes back to its start.");
        QCOMPARE(ruleAfterPutAt({7.5, 2.25}).second.y, 2.25);
    }

    void whatIsHitIsPushedTheWayTheMoverWent() {
        Teacher teacher(toyGame(openBoard({"  o  x"}), "[]",
                                R"({"ball": {"motion": "free"}, "crate": {"motion": "free"}})"));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        drawOn(teacher, "crate", lineAt(10, 1));
        teacher.done();
        QCOMPARE(teacher.newestRule(),
                 "When the ball runs into the crate, the crate steps the way it was pushed.");
    }

    void eachFamilyOfCurveIsGlidedAlongOnceOrAgainAndAgain() {
        const std::vector<std::pair<std::string, Drawing>> curves{
            {"a circle", drawingOf(circling)},
            {"an arc", drawingOf([](double share) { return circling(0.6 * share); })},
            {"the curve of a throw", arcOf(4, 4)},
            {"a wave", drawingOf(
                           [](double share) {
                               return Spot{8 * share, std::sin(4 * std::numbers::pi * share)};
                           },
                           80)},
            {"straight lines with corners", {{0, 0}, {3, 0}, {3, 3}}}};
        std::mt19937 hand(1);
        for (const auto& [words, drawing] : curves) {
            const Drawing wobbly = trembling(drawing, drawing.size() > 3 ? 0.1 : 0, hand);
            Teacher once = startedWith(openBoard({"     g"}), "ghost", wobbly, false);
            QCOMPARE(once.newestRule(), "When the ghost starts, it glides along " + words + ".");
            once.play(150);
            const Spot at = whereIs(once, "ghost");
            QVERIFY(std::hypot(at.x - 5 - drawing.back().x, at.y - 6 - drawing.back().y) < 0.4);
            QCOMPARE(startedWith(openBoard({"     g"}), "ghost", wobbly).newestRule(),
                     "When the ghost starts, it glides along " + words + ", again and again.");
        }
    }

    void theGhostShowsTheCleanCurveAndTheCardTheRunnersUp() {
        std::mt19937 hand(2);
        Teacher teacher(toyGame(openBoard({"     g"}), "[]", freeKinds));
        teacher.playToQuestion(1);
        drawOn(teacher, "ghost", trembling(drawingOf(circling), 0.15, hand));
        const Question& question = *teacher.session().question();
        const Ghost ghost = must(preview(question, {question.sketch.gestures(), true})).ghosts.at(0);
        QVERIFY(ghost.line.size() > 100);
        QVERIFY(allOf(ghost.line,
                      [](Spot spot) { return std::abs(std::hypot(spot.x - 5, spot.y - 8) - 2) < 0.2; }));
        teacher.keepGoing();
        QVERIFY(isOffered(teacher, "as it was drawn"));
    }

    void aPathThatHappensToLeaveSomethingIsNoFlight() {
        Teacher teacher =
            startedWith(openBoard({"     g", "", "    ."}), "ghost", {{0, 0}, {4, 0}, {4, -4}}, false);
        QCOMPARE(teacher.newestRule(), "When the ghost starts, it glides along straight lines with corners.");
    }

    void aScribbleWanders() {
        const Drawing scribble{{0, 0}, {2, 1}, {1, -2}, {-1, 1}, {3, 2}, {2, -1}, {0, 2}, {-2, -1}, {1, -1}};
        QCOMPARE(startedWith(openBoard({"     g"}), "ghost", scribble).newestRule(),
                 "When the ghost starts, it wanders about.");
    }

    void splintersFlyOffFromTheWayThatTheBlowWent() {
        Teacher teacher = freeBallMeeting(openBoard({"  o     ."}), 0);
        for (const double side : {-1.0, 1.0})
            drawOn(teacher, addBeside(teacher, "ghost", "dot", {0, side}), lineAt(45 * side));
        teacher.remove("ball");
        teacher.keepGoing();
        QVERIFY2(teacher.latestCard()["text"].get<std::string>().find("veering left by 45°") !=
                     std::string::npos,
                 teacher.newestRule().c_str());
    }

    void twoThingsDraggedAlikeShareOneRule() {
        std::mt19937 hand(4);
        Teacher teacher(toyGame(openBoard({"     g      g"}), "[]", freeKinds));
        teacher.playToQuestion(1);
        for (const Thing& ghost : teacher.session().world().thingsOf(teacher.object("ghost").kind))
            drawOn(teacher, {ghost}, trembling(drawingOf(circling), 0.15, hand));
        teacher.keepGoing();
        QCOMPARE(teacher.newestRule(), "When the ghost starts, it glides along a circle, again and again.");
    }

    void aKeySteersAndItsOppositeIsGuessed() {
        std::mt19937 hand(5);
        Teacher teacher = idleWith({"         ==="});
        teacher.nudge("Left");
        drawOn(teacher, "paddle", trembling(lineAt(170, 1), 0.25, hand));
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When you press Left, the paddle moves left while the key is held.");
        teacher.nudge("Right");
        teacher.send("accept-guess");
        holdFor(teacher, "Right", 30);
        teacher.play(30);
        QVERIFY(std::abs(whereIs(teacher, "paddle").x - 12) < 0.3);
    }

    void aShipSpinsThrustsAndFiresTheWayItFaces() {
        Teacher teacher = spinningShip();
        QCOMPARE(teacher.newestRule(), "When you press Right, the hero spins right by 180° a second.");
        teacher.nudge("Up");
        drawOn(teacher, "hero", lineAt(12, 2));
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When you press Up, the hero thrusts the way it faces.");
        teacher.nudge("Space");
        drawOn(teacher, addBeside(teacher, "ball", "hero", {1.1, 0.2}), lineAt(-8));
        teacher.done();

        teacher.board(openBoard({"         @"}), false);
        holdFor(teacher, "Left", 20);
        teacher.tap("Space", 20);
        const Point flown = teacher.object("ball").centre() - teacher.object("hero").centre();
        QVERIFY(std::abs(realOf(degreesOf(flown)) + 60) < 4);
    }

    void aShipThatSlidesAlongTheFloorShootsUp() {
        Teacher teacher = idleWith({"         @"});
        teacher.teachKey("Left", "hero", {-1, 0});
        teacher.nudge("Space");
        drawOn(teacher, addBeside(teacher, "ball", "hero", {0, -1}), lineAt(-90));
        teacher.done();
        QCOMPARE(
            teacher.newestRule(),
            "When you press Space, a new ball appears just above the hero and the new ball keeps going up.");
    }

    void aShotDraggedAtThePlayerIsAimed() {
        Teacher teacher = idleWith({"   g", "", "", "          @"});
        teacher.teachKey("Left", "hero", {-1, 0});
        teacher.play(60);
        teacher.send("teach");
        drawOn(teacher, addBeside(teacher, "ball", "ghost", {1, 0}), lineAt(24));
        teacher.done();
        QVERIFY2(teacher.newestRule().ends_with("sets off toward the hero."), teacher.newestRule().c_str());
    }

    void aThingsOwnClockIsForItsKindAlone() {
        const std::string_view kin = R"({"red": {"motion": "free"}, "ball": {"motion": "free"}})";
        Teacher teacher(toyGame(openBoard({"   r     u"}), "[]", kin));
        teacher.start();
        teacher.send("imagine", {{"when", {{"trigger", "timer"}, {"subject", "red"}, {"ticks", 10}}}});
        addBeside(teacher, "ball", "red", {0, 1});
        teacher.done();
        QVERIFY2(teacher.newestRule().find("tile") == std::string::npos, teacher.newestRule().c_str());
        QVERIFY(isOffered(teacher, "any tile"));
    }

    void aCorrectionAddsTheKindThatWasShown() {
        Teacher teacher = idleWith({"   @"});
        teacher.nudge("Space");
        drawOn(teacher, addBeside(teacher, "ball", "hero", {1, 0}), lineAt(0));
        teacher.done();
        teacher.rewindTo("press");
        drawOn(teacher, addBeside(teacher, "ghost", "hero", {1, 0}), lineAt(0));
        teacher.done();
        QVERIFY2(teacher.latestCard()["text"].get<std::string>().find("a new ghost") != std::string::npos,
                 teacher.newestRule().c_str());
    }

    void aDragThatEndsOnAnotherThingChasesIt() {
        Teacher teacher = startedWith(openBoard({"   g", "", "", "          @"}), "ghost", {{0, 0}, {7, 3}});
        QCOMPARE(teacher.latestCard()["text"], "When the ghost starts, it chases the hero.");
        QVERIFY(isOffered(teacher, "sets off toward"));
    }

    void aWidePaddleFollowsThePointerFromSideToSide() {
        for (const std::string_view patch : {freeKinds, std::string_view("{}")}) {
            Teacher teacher(toyGame(openBoard({"  ==="}), "[]", patch));
            teacher.playToQuestion(1);
            teacher.send("attach", {{"object", Teacher::one("paddle")}, {"to", "pointer"}});
            teacher.done();
            QCOMPARE(teacher.newestRule(),
                     "When the paddle starts, it follows the pointer from side to side.");
            QVERIFY(isOffered(teacher, "follows the pointer."));
            teacher.board({"  ===  #     "});
            teacher.send("pointer", {{"at", {12, 0.5}}});
            if (teacher.playToQuestion(1) == "start")
                teacher.done();
            QCOMPARE(teacher.playToQuestion(), "blocked paddle wall");
            teacher.send("accept-guess");
            teacher.send("pointer", {{"at", {2.5, 0.5}}});
            teacher.play(60);
            QVERIFY(whereIs(teacher, "paddle").x < 1.5);
        }
    }

    void aStrokeAnsweredWithAKindIsLaidInIt() {
        Teacher teacher = idleWith({"  @"});
        teacher.send("stroke", {{"path", {{5, 3}, {9, 5}}}});
        QCOMPARE(teacher.playToQuestion(1), "stroke");
        teacher.send("spawn", {{"kind", "wall"}, {"at", {5, 3}}});
        teacher.send("spawn", {{"kind", "wall"}, {"at", {6, 3}}});
        teacher.done();
        QCOMPARE(teacher.newestRule(),
                 "When you draw a line, the line turns into wall, with ink for 40 cells in all.");
        QVERIFY(teacher.object("wall").isPiece());
    }
};

UNDERSTUDY_SUITE(FreeActionsTest)

} // namespace understudy

#include "free_actions_test.moc"
