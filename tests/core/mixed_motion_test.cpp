#include "core/engine/shapes.h"
#include "tests/core/table.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

std::string steersEveryWay(const std::string& more = when("start", "wall", "", "")) {
    return ruleList({onKey("Left", "hero", "steer", "left"), onKey("Right", "hero", "steer", "right"),
                     onKey("Down", "hero", "steer", "down"), more});
}

std::string firesOnSpace() {
    return upon(R"({"trigger": "press", "key": "Space"})",
                R"({"do": "spawn", "who": {"all": "hero"}, "kind": "ball", "at": {"ahead": [0.6, 0]}},)"
                R"({"do": "go", "who": {"new": "ball", "spawn": 0}, "way": "onward"})");
}

constexpr std::string_view glidingHero = R"({"hero": {"motion": "free"}})";

} // namespace

class MixedMotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShotAtPointBlankRangeHitsWhatIsBesideItsMaker() {
        for (const char* motion : {"free", "physical"}) {
            const Json kinds{{"hero", {{"motion", "free"}}},
                             {"ball", {{"motion", motion}, {"weight", 0}, {"size", {0.4, 0.4}}}}};
            const std::string rules = ruleList(
                {firesOnSpace(), when("blocked", "ball", "wall", moverDoes("delete") + "," + scoring(1)),
                 when("touch", "ball", "ghost", moverDoes("delete") + "," + scoring(1)),
                 when("touch", "ball", "hero", scoring(100))});
            for (const char* row : {"@#   ", "@g   "}) {
                Table table({row}, rules, kinds.dump());
                table.tap(Key::Space);
                QCOMPARE(table.count("score"), 1);
            }
        }
    }

    void aFreeThingThatGrowsBesideAWallStaysOnItsSide() {
        Table table({"   #   ", " @ #   ", "   #   "},
                    ruleList({startsGoing("hero", "right"),
                              when("blocked", "hero", "wall", moverDoes("become", R"("kind": "ghost")"))}),
                    R"({"hero": {"motion": "free"}, "ghost": {"motion": "free", "size": [2, 2]}})");
        table.play(60);
        VERIFY_NEAR(table.spotOf("ghost").x, 1.0, 0.01);
    }

    void aPressGoesOverABodyAndNeverForcesItThroughTheFloor() {
        for (const char* motion : {"grid", "free"})
            for (const int speed : {2, 25}) {
                Table table({"===", "", " @ ", "###", "", ""}, ruleList({startsGoing("paddle", "down")}),
                            Json{{"hero", {{"motion", "physical"}}},
                                 {"paddle", {{"motion", motion}, {"speed", speed}}}}
                                .dump());
                table.play(120);
                QVERIFY2(table.spotOf("hero").y < 2.1, motion);
            }
    }

    void aThrownBallBouncesOffABumperAndDoesNotWalkAway() {
        Table table(
            {"o   b", "    b", "    b", "#####"},
            ruleList(
                {when("start", "ball", "",
                      moverDoes("leap", R"("height": 0.1, "way": "right", "speed": 20, "from": "anywhere")")),
                 bouncesOff("ball", "brick")}),
            R"({"ball": {"motion": "physical"}})");
        table.play(15);
        QVERIFY(table.spotOf("ball").x < 2.7);
        QVERIFY(table.the("ball").drive.heading.isZero());
    }

    void aBodyThatWrapsKeepsItsSpeed() {
        Table table({"o    "},
                    ruleList({when("start", "ball", "", moverDoes("thrust")),
                              when("edge", "ball", "", moverDoes("place", R"("at": "round-the-edge")"))}),
                    R"({"ball": {"motion": "physical", "weight": 0, "size": [0.9, 0.9]}})");
        table.play(130);
        QCOMPARE(table.happened(Cause::Edge), 3);
        QCOMPARE(table.happenings.back().event.direction, (Cell{1, 0}));
    }

    void aSolidMoverRunsIntoABodyIfItHasARuleForThatOrIsVeryFast() {
        for (const char* motion : {"grid", "free"}) {
            Table table(
                {"o  x   ", "#######"},
                ruleList({startsGoing("ball", "right"), bouncesOff("ball", "crate", scoring(1))}),
                Json{{"crate", {{"motion", "physical"}}}, {"ball", {{"motion", motion}, {"solid", true}}}}
                    .dump());
            table.play(60);
            QCOMPARE(table.count("score"), 1);
            VERIFY_NEAR(table.spotOf("crate").x, 3.0, 0.1);
        }
        Table shot(
            {"o      @        ", "################"}, ruleList({startsGoing("ball", "right")}),
            R"({"hero": {"motion": "physical"}, "ball": {"motion": "free", "solid": true, "speed": 300}})");
        shot.play(10);
        QVERIFY(shot.spotOf("ball").x < shot.spotOf("hero").x);
    }

    void aFreeHeroPushesACrateSquarelyAndAJammedOneOnlyAtItsSpeed() {
        const std::string pushes =
            when("blocked", "hero", "crate",
                 R"({"do": "step", "who": "other", "way": "pushed", "cells": 1},)" + scoring(1));
        Table slanting({"@x  ", "    ", "    "}, steersEveryWay(pushes), glidingHero);
        slanting.press(Key::Right);
        slanting.press(Key::Down);
        slanting.play(5);
        QCOMPARE(slanting.the("crate").cell(), (Cell{2, 0}));
        Table jammed({"@x#"}, steersEveryWay(pushes), glidingHero);
        jammed.press(Key::Right);
        jammed.play(60);
        QCOMPARE(jammed.count("score"), 6);
    }

    void aSteeredThingIsEasedIntoACorridorOfItsOwnWidth() {
        const Rows maze{"@      ", "### ###", "### ###"};
        Table sliding(maze, steersEveryWay(), glidingHero);
        sliding.press(Key::Right);
        sliding.press(Key::Down);
        QCOMPARE(sliding.play(90), "       |### ###|###@###");
        for (const int ticks : {27, 33}) {
            Table table(maze, steersEveryWay(), glidingHero);
            table.press(Key::Right);
            table.play(ticks);
            table.release(Key::Right);
            table.press(Key::Down);
            QCOMPARE(table.play(40), "       |### ###|###@###");
        }
    }

    void bodiesSpawnedInsideOneAnotherAreARunaway() {
        Table table({"x", "#"},
                    ruleList({upon(R"({"trigger": "timer", "subject": "crate", "ticks": 1})",
                                   moverDoes("spawn", R"("kind": "crate", "at": {"offset": [0, 0]})"))}),
                    R"({"crate": {"motion": "physical"}})");
        table.play(20);
        QCOMPARE(table.runaway, RuleId{1});
        QVERIFY(table.world.awake.size() < 300);
    }

    void aKeyTurnsATumblingBodyOnlyWhileItIsHeld() {
        Table table({"", " @ ", ""}, ruleList({keyMakes("Right", "hero", "spin", R"("rate": 180)")}),
                    R"({"hero": {"motion": "physical", "weight": 0, "tumbles": true}})");
        table.press(Key::Right);
        table.play(10);
        table.release(Key::Right);
        table.play(30);
        VERIFY_NEAR(realOf(table.the("hero").slant), 30.0, 0.1);
    }
};

UNDERSTUDY_SUITE(MixedMotionTest)

} // namespace understudy

#include "mixed_motion_test.moc"
