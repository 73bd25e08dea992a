#include "core/engine/shapes.h"
#include "tests/core/table.h"
#include "tests/support/moving_scenes.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

constexpr std::string_view freeBall = R"({"ball": {"motion": "free"}})";
constexpr std::string_view smallRoundBall =
    R"({"ball": {"motion": "free", "shape": "round", "size": [0.5, 0.5]}})";
constexpr std::string_view freeHero =
    R"({"hero": {"motion": "free"}, "ball": {"motion": "free", "size": [0.2, 0.2], "speed": 30}})";

std::string setsOffAt(const std::string& kind, int degrees) {
    return when("start", kind, "",
                moverDoes("go", R"("way": {"way": "right", "slant": )" + std::to_string(degrees) + "}"));
}

double headingOf(const Object& object) { return realOf(degreesOf(object.drive.exactHeading())); }

} // namespace

class FreeMotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFreeThingFliesAtAnyAngleAtItsSpeed() {
        Table table({"o         ", "", "", "", "", ""}, ruleList({setsOffAt("ball", 30)}), freeBall);
        table.play(60);
        VERIFY_NEAR(table.spotOf("ball").x, 5.196, 0.005);
        VERIFY_NEAR(table.spotOf("ball").y, 3.0, 0.005);
    }

    void itAsksWithTheBallAgainstTheWall() {
        Table table({"o   #", "    #", "    #"}, ruleList({setsOffAt("ball", 20)}), freeBall);
        table.play(31);
        const TickResult asked = table.ask();
        const Event event = asked.question.value_or(Event{});
        QCOMPARE(event.cause, Cause::Blocked);
        QCOMPARE(event.side, (Cell{1, 0}));
        VERIFY_NEAR(realOf(event.mover.position.x), 3.0, 0.001);
    }

    void aBounceIsATrueReflectionWhereverOnAWallOfBlocksItHits() {
        for (const std::string_view ball : {freeBall, smallRoundBall})
            for (int degrees = 1; degrees < 60; ++degrees) {
                Rows rows(12, "    #");
                rows[0][0] = 'o';
                Table table(rows, ruleList({setsOffAt("ball", degrees), bouncesOff("ball", "wall")}), ball);
                for (int ticks = 0; ticks < 99 && table.happened(Cause::Blocked) == 0; ++ticks)
                    table.play(1);
                VERIFY_NEAR(headingOf(table.the("ball")), 180.0 - degrees, 0.02);
            }
    }

    void aCornerSendsItBackAndTwoBricksAreOneBounce() {
        Table corner({"o  #", "   #", "   #", "####"},
                     ruleList({setsOffAt("ball", 45), bouncesOff("ball", "wall")}), freeBall);
        corner.play(35);
        VERIFY_NEAR(headingOf(corner.the("ball")), -135.0, 0.02);
        Table seam(
            {"   b", "o  b", "   b", "   b"},
            ruleList({setsOffAt("ball", 14),
                      bouncesOff("ball", "brick", R"({"do": "delete", "who": "other"},)" + scoring(1))}),
            freeBall);
        seam.play(25);
        QCOMPARE(seam.count("score"), 2);
        VERIFY_NEAR(headingOf(seam.the("ball")), 166.0, 0.02);
    }

    void aBallInABoxNeverLosesSpeedOrLeaves() {
        Table table({"#######", "#o    #", "#  #  #", "#     #", "#######"},
                    ruleList({setsOffAt("ball", 37), bouncesOff("ball", "wall")}), smallRoundBall);
        for (int second = 0; second < 30; ++second) {
            table.play(60);
            const Object ball = table.the("ball");
            QVERIFY((Area{{1, 1}, {5, 3}}).contains(ball.area()));
            VERIFY_NEAR(realOf(lengthOf(ball.drive.exactHeading())), 1.0, 0.001);
        }
        QVERIFY(table.happened(Cause::Blocked) > 60);
    }

    void aSteeredBounceGoesByWhereItHitThePaddle() {
        for (const auto& [row, degrees] :
             {std::pair("  o    ", -120.0), {"   o   ", -90.0}, {"    o  ", -60.0}}) {
            Table table({"", "", row, "", "  ===  "},
                        ruleList({startsGoing("ball", "down"),
                                  when("blocked", "ball", "paddle", moverDoes("go", R"("way": "steered")"))}),
                        freeBall);
            table.play(15);
            VERIFY_NEAR(headingOf(table.the("ball")), degrees, 0.02);
        }
    }

    void noShotPassesAWall() {
        QCOMPARE(shotsThatPass(Motion::Free, 120, 1), 0);
        QCOMPARE(shotsThatPass(Motion::Physical, 120, 1), 0);
    }

    void fastThingsTouchWhatTheyCrossOnceEach() {
        Table table(
            {"o  .  .      g"},
            ruleList({startsGoing("ball", "right"), startsGoing("ghost", "left"),
                      when("touch", "ball", "dot", scoring(1)), when("touch", "ball", "ghost", scoring(10))}),
            R"({"ball": {"motion": "free", "size": [0.1, 0.1], "speed": 500}, "dot": {"motion": "free", "size": [0.1, 0.1]},)"
            R"("ghost": {"motion": "free", "size": [0.1, 0.1], "speed": 400}})");
        table.play(10);
        QCOMPARE(table.count("score"), 12);
    }

    void oneCanFollowAnotherNoseToTail() {
        Table table({"xxx        "}, ruleList({startsGoing("crate", "right")}),
                    R"({"crate": {"motion": "free"}})");
        QCOMPARE(table.play(60), "      xxx  ");
        QCOMPARE(table.happened(Cause::Blocked), 0);
    }

    void aFleetTurnsTogether() {
        Table table({"g g g  "},
                    ruleList({startsGoing("ghost", "right"),
                              when("edge", "ghost", "",
                                   R"({"do": "go", "who": {"all": "ghost"}, "way": "reverse"})")}),
                    R"({"ghost": {"motion": "free", "speed": 7}})");
        table.play(200);
        const std::vector<Thing> fleet = table.all("ghost");
        QVERIFY(table.happened(Cause::Edge) > 5);
        QCOMPARE(fleet[1].position - fleet[0].position, Point::of({2, 0}));
        QCOMPARE(fleet[2].position - fleet[1].position, Point::of({2, 0}));
    }

    void aSteeredThingSlidesAlongAWallAndRestsWhenLetGo() {
        Table table(
            {"@         ", "##########"},
            ruleList({onKey("Right", "hero", "steer", "right"), onKey("Down", "hero", "steer", "down")}),
            freeHero);
        table.press(Key::Right);
        table.press(Key::Down);
        table.play(60);
        VERIFY_NEAR(table.spotOf("hero").x, 4.243, 0.01);
        VERIFY_NEAR(table.spotOf("hero").y, 0.0, 0.001);
        QVERIFY(table.happened(Cause::Blocked) < 20);
        table.release(Key::Right);
        table.release(Key::Down);
        table.play(20);
        QVERIFY(table.world.awake.empty());
    }

    void aShipTurnsThrustsCoastsAndShootsAhead() {
        Rows rows(30, std::string(30, ' '));
        rows[2][2] = '@';
        Table table(
            rows,
            ruleList(
                {keyMakes("Right", "hero", "spin", R"("rate": 180)"), keyMakes("Up", "hero", "thrust"),
                 upon(R"({"trigger": "press", "key": "Space"})",
                      R"({"do": "spawn", "who": {"all": "hero"}, "kind": "ball", "at": {"ahead": [1, 0]}},)"
                      R"({"do": "go", "who": {"new": "ball", "spawn": 0}, "way": "onward"})")}),
            freeHero);
        table.press(Key::Right);
        table.play(20);
        table.release(Key::Right);
        table.press(Key::Up);
        table.play(30);
        table.release(Key::Up);
        const Point letGo = table.the("hero").position;
        table.tap(Key::Space);
        VERIFY_NEAR(realOf(degreesOf(table.the("hero").position - letGo)), 60.0, 0.2);
        VERIFY_NEAR(headingOf(table.the("ball")), 60.0, 0.05);
    }

    void aShotIsAimedAtWhereTheTargetIs() {
        Table table({"o       ", "", "", "       @"},
                    ruleList({when("start", "ball", "", moverDoes("aim", R"("at": {"all": "hero"})")),
                              when("touch", "ball", "hero", R"({"do": "lose"})")}),
                    freeHero);
        table.play(20);
        QCOMPARE(table.world.standing, Standing::Lost);
    }

    void aPaddleFollowsThePointerOnTheGridOrOffIt() {
        for (const auto& [motion, x] : {std::pair("grid", 5.0), {"free", 4.8}}) {
            Table table({"", "===       "},
                        ruleList({when("start", "paddle", "", moverDoes("follow", R"("axes": "across")"))}),
                        Json{{"paddle", {{"motion", motion}}}}.dump());
            table.point({6.3, 0.2});
            table.play(60);
            VERIFY_NEAR(table.spotOf("paddle").x, x, 0.001);
            QCOMPARE(table.spotOf("paddle").y, 1.0);
            table.point({99, 0});
            table.play(60);
            QCOMPARE(table.spotOf("paddle").x, 7.0);
            QCOMPARE(table.happened(Cause::Edge), 0);
        }
    }

    void aClosedCurveNeverDrifts() {
        Table table(
            {"o     ", "", "", "", ""},
            ruleList({when(
                "start", "ball", "",
                moverDoes("loop",
                          R"("curve": {"shape": "corners", "legs": [[3.3, 0], [-3.3, 2.7], [0, -2.7]]})"))}),
            freeBall);
        table.play(5000);
        for (int ticks = 0; ticks < 200 && table.the("ball").drive.flight->route.leg != 1; ++ticks)
            table.play(1);
        for (int ticks = 0; ticks < 200 && table.the("ball").drive.flight->route.leg != 0; ++ticks)
            table.play(1);
        QCOMPARE(table.the("ball").position, (Point{table.the("ball").drive.flight->route.done, 0}));
    }

    void itWrapsRoundAndPassesThrough() {
        Table table({"o #  "},
                    ruleList({startsGoing("ball", "right"),
                              when("blocked", "ball", "wall", moverDoes("pass-through")),
                              when("edge", "ball", "", moverDoes("place", R"("at": "round-the-edge")"))}),
                    freeBall);
        table.play(45);
        VERIFY_NEAR(table.spotOf("ball").x, 0.5, 0.11);
        QCOMPARE(table.happened(Cause::Blocked), 1);
    }

    void aChaserFindsItsWayRoundAWall() {
        Table table({"g #   ", "  #   ", "  # @ ", "      "},
                    ruleList({when("start", "ghost", "", moverDoes("chase", R"("whom": {"all": "hero"})")),
                              when("touch", "ghost", "hero", R"({"do": "lose"})")}),
                    R"({"ghost": {"motion": "free"}})");
        table.play(120);
        QCOMPARE(table.world.standing, Standing::Lost);
    }

    void gridAndFreeThingsMeetByTheirExactShapes() {
        Table table(
            {"@  o  ", "      "},
            ruleList({onKey("Right", "hero", "step", "right"), when("touch", "hero", "ball", scoring(1)),
                      when("start", "ball", "", moverDoes("place", R"("at": {"cell": [2.4, 0.7]})"))}),
            smallRoundBall);
        table.tap(Key::Right);
        QCOMPARE(table.count("score"), 0);
        table.tap(Key::Right);
        QCOMPARE(table.count("score"), 1);
    }

    void aFreeThingPushesOneOnTheGrid() {
        Table table({"@x   #"},
                    ruleList({onKey("Right", "hero", "steer", "right"),
                              when("blocked", "hero", "crate",
                                   R"({"do": "step", "who": "other", "way": "pushed", "cells": 1})")}),
                    freeHero);
        table.press(Key::Right);
        QCOMPARE(table.play(60), "   @x#");
    }

    void aRiderKeepsItsPlaceOnAFreeCarrier() {
        Table table({" o      ", "===     "},
                    ruleList({startsGoing("paddle", "right"),
                              when("start", "ball", "", moverDoes("ride", R"("on": {"all": "paddle"})"))}),
                    R"({"ball": {"motion": "free"}, "paddle": {"motion": "free"}})");
        table.play(33);
        VERIFY_NEAR(table.spotOf("ball").x, 4.3, 0.001);
    }

    void whatWaitsStartsWhenThePlayerIsNear() {
        Table table({"@" + std::string(19, ' ') + "g"},
                    ruleList({onKey("Right", "hero", "step", "right"), startsGoing("ghost", "left")}),
                    R"({"ghost": {"waits": true}})");
        table.play(60);
        QCOMPARE(table.the("ghost").cell().x, 20);
        QVERIFY(table.world.awake.empty());
        table.press(Key::Right);
        table.play(160);
        QVERIFY(table.the("ghost").cell().x < 20);
    }
};

UNDERSTUDY_SUITE(FreeMotionTest)

} // namespace understudy

#include "free_motion_test.moc"
#include <nlohmann/json.hpp>
