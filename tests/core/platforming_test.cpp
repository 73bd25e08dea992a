#include "core/engine/gravity.h"
#include "core/engine/shapes.h"
#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

constexpr std::string_view platformKinds =
    R"({"hero": {"motion": "physical"}, "ghost": {"motion": "physical", "speed": 3},)"
    R"("red": {"oneWay": true}, "paddle": {"motion": "free", "speed": 3}})";

/// The hero walks, and jumps three cells high.
Table platformTable(const Rows& rows, const std::string& more = when("start", "wall", "", ""),
                    const std::string& footing = "ground", std::string_view kinds = platformKinds) {
    return Table(
        rows,
        ruleList({onKey("Left", "hero", "steer", "left"), onKey("Right", "hero", "steer", "right"),
                  keyMakes("Space", "hero", "jump", R"("height": 3, "from": ")" + footing + R"(")"), more}),
        kinds);
}

Rows withSky(const Rows& ground) {
    Rows rows(8);
    rows.insert(rows.end(), ground.begin(), ground.end());
    return rows;
}

/// How far above where it is now the hero gets in so many ticks.
double climbOf(Table& table, int ticks) {
    const double start = table.spotOf("hero").y;
    double top = start;
    for (; ticks > 0; --ticks) {
        table.play(1);
        top = std::min(top, table.spotOf("hero").y);
    }
    return start - top;
}

std::string stompsBy(const std::string& trigger) {
    return R"({"when": {"trigger": )" + Json(trigger).dump() +
           R"(, "subject": "hero", "other": "ghost"}, "cases": [)"
           R"({"if": [{"side": "down"}], "outcomes": [[{"do": "delete", "who": "other"}]]}, {"outcomes": [[{"do": "lose"}]]}]},)" +
           startsGoing("ghost", "left");
}

std::string shuttles(const std::string& legs) {
    return when("start", "paddle", "",
                moverDoes("loop", R"("curve": {"shape": "corners", "legs": )" + legs + "}"));
}

} // namespace

class PlatformingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itWalksOverSeamsWithoutAStumble() {
        std::string floor;
        for (int x = 0; x < 10; ++x)
            floor += "##bu#r";
        Table table = platformTable(
            {" @", floor}, when("start", "wall", "", ""), "ground",
            R"({"hero": {"motion": "physical"}, "red": {"oneWay": true}, "brick": {"grip": 90}, "blue": {"motion": "free"}})");
        table.press(Key::Right);
        table.play(10);
        for (int ticks = 0; ticks < 500; ++ticks) {
            const double before = table.spotOf("hero").x;
            table.play(1);
            VERIFY_NEAR(table.spotOf("hero").x - before, 0.1, 0.001);
            VERIFY_NEAR(table.spotOf("hero").y, 0.0, 0.002);
        }
        table.release(Key::Right);
        const double letGo = table.spotOf("hero").x;
        table.play(30);
        VERIFY_NEAR(table.spotOf("hero").x - letGo, 0.1, 0.1);
    }

    void aJumpReachesItsHeightAndAShortPressLess() {
        Table table = platformTable(withSky({" @ ", "###"}));
        table.press(Key::Space);
        VERIFY_NEAR(climbOf(table, 60), 3.0, 0.01);
        table.release(Key::Space);
        table.play(1);
        table.press(Key::Space);
        table.play(4);
        table.release(Key::Space);
        VERIFY_NEAR(climbOf(table, 60), 0.5, 0.2);
    }

    void inMidAirOnlyADoubleJumpOrAFlapWorks() {
        for (const auto& [footing, jumps] : {std::pair("ground", 1), {"double", 2}, {"anywhere", 3}}) {
            Table table =
                platformTable(withSky({"", "", " @ ", "###"}), when("start", "wall", "", ""), footing);
            int made = 0;
            for (int tries = 0; tries < 3; ++tries) {
                table.release(Key::Space);
                table.press(Key::Space);
                made += climbOf(table, 17) > 2 ? 1 : 0;
            }
            QCOMPARE(made, jumps);
        }
    }

    void aJumpCountsJustAfterALedgeAndJustBeforeLanding() {
        for (const int late : {graceTicks - 1, graceTicks + 2}) {
            Table table = platformTable(withSky({" @      ", "###", "", "", "", "", "", "", "", ""}));
            table.press(Key::Right);
            for (int ticks = 0; ticks < 99 && isGrounded(table.the("hero"), Scene(table.world, table.rules));
                 ++ticks)
                table.play(1);
            table.play(late);
            table.press(Key::Space);
            QCOMPARE(climbOf(table, 25) > 2, late < graceTicks);
        }
        // Three cells take 23 ticks to fall.
        for (const int early : {4, 12}) {
            Table table = platformTable(withSky({" @ ", "", "", "", "###"}));
            table.play(23 - early);
            table.press(Key::Space);
            table.play(early + 1);
            QCOMPARE(climbOf(table, 25) > 2, early < graceTicks);
        }
    }

    void pressingOnAWallNeitherHoldsItUpNorShortensItsJump() {
        Rows rows(8, "  #");
        rows.insert(rows.end(), {" @#", "###"});
        Table table = platformTable(rows);
        table.press(Key::Right);
        table.play(10);
        table.press(Key::Space);
        VERIFY_NEAR(climbOf(table, 50), 3.0, 0.01);
        VERIFY_NEAR(table.spotOf("hero").y, 8.0, 0.01);
    }

    void itFitsThroughGapsOfItsOwnSize() {
        Table tunnel = platformTable({"  ####  ", "@       ", "########"});
        tunnel.press(Key::Right);
        tunnel.play(80);
        VERIFY_NEAR(tunnel.spotOf("hero").x, 7.0, 0.03);
        Table hole = platformTable({"@     ", "## ###", "## ###", "######"});
        hole.press(Key::Right);
        hole.play(80);
        QCOMPARE(hole.the("hero").cell(), (Cell{2, 2}));
    }

    void aOneWayFloorLetsItUpAndHoldsIt() {
        Table table =
            platformTable(withSky({"rrr", "   ", " @ ", "###"}), when("start", "wall", "", ""), "double");
        table.press(Key::Space);
        table.play(15);
        table.release(Key::Space);
        table.press(Key::Space);
        table.play(80);
        VERIFY_NEAR(table.spotOf("hero").y, 7.0, 0.01);
    }

    void aPlatformCarriesItsRiderEveryWay() {
        for (const char* legs : {"[[4, 0], [-4, 0]]", "[[0, -3], [0, 3]]", "[[3, -3], [-3, 3]]"})
            for (const char* oneWay : {"false", "true"}) {
                Table table = platformTable(
                    withSky({"  @       ", " ===      ", ""}), shuttles(legs), "ground",
                    std::string(
                        R"({"hero": {"motion": "physical"}, "paddle": {"motion": "free", "speed": 4, "oneWay": )") +
                        oneWay + "}}");
                table.play(10);
                const Point apart = table.the("hero").position - table.the("paddle").position;
                for (int ticks = 0; ticks < 300; ++ticks) {
                    table.play(1);
                    VERIFY_NEAR(
                        realOf(lengthOf(table.the("hero").position - table.the("paddle").position - apart)),
                        0.0, 0.02);
                }
            }
    }

    void aPlatformOnTheGridCarriesToo() {
        Table table = platformTable({"  @         ", " ===        ", ""}, startsGoing("paddle", "right"),
                                    "ground", R"({"hero": {"motion": "physical"}})");
        table.play(120);
        QCOMPARE(table.the("paddle").cell().x, 9);
        VERIFY_NEAR(table.spotOf("hero").x, 10.0, 0.3);
        VERIFY_NEAR(table.spotOf("hero").y, 0.0, 0.01);
    }

    void landingOnAnEnemyIsToldFromWalkingIntoIt() {
        for (const std::string trigger : {"touch", "blocked"}) {
            const std::string stomps = stompsBy(trigger);
            const std::string kinds =
                std::string(
                    R"({"hero": {"motion": "physical"}, "ghost": {"motion": "physical", "speed": 3, "solid": )") +
                (trigger == "blocked" ? "true}}" : "false}}");
            Table above = platformTable({" @   ", "", "", "  g  ", "#####"}, stomps, "ground", kinds);
            above.play(40);
            QVERIFY(above.all("ghost").empty());
            Table beside = platformTable({" @  g", "#####"}, stomps, "ground", kinds);
            beside.play(60);
            QCOMPARE(beside.world.standing, Standing::Lost);
        }
    }

    void aBumpFromBelowIsForTheOneBlockOverItsHead() {
        Table table = platformTable(withSky({"bbbb", "", " @  ", "####"}),
                                    uponIf(R"({"trigger": "blocked", "subject": "hero", "other": "brick"})",
                                           R"({"side": "up"})", R"({"do": "delete", "who": "other"})"));
        table.press(Key::Right);
        table.play(4);
        table.release(Key::Right);
        table.press(Key::Space);
        QVERIFY(table.play(60).ends_with("b bb|    | @  |####"));
    }

    void stillSceneryIsListedOnceAndNeverAsks() {
        Table table = platformTable({" @        #", "", "###########"},
                                    when("start", "hero", "", "") + "," + when("start", "wall", "", ""));
        table.press(Key::Right);
        for (int ticks = 0; ticks < 80; ++ticks) {
            QVERIFY(!table.ask().question);
            table.play(1);
        }
        QCOMPARE(table.happened(Cause::Blocked), 1);
    }

    void anEnemyTurnsAtWallsAndNotAtTheFloor() {
        Table table = platformTable({"#  g  #", "#     #", "#######"},
                                    startsGoing("ghost", "left") + "," + bouncesOff("ghost", "wall"));
        table.play(30);
        QCOMPARE(table.the("ghost").drive.heading, (Cell{-1, 0}));
        table.play(60 + 160);
        VERIFY_NEAR(table.spotOf("ghost").x, 3.5, 0.4);
        VERIFY_NEAR(table.spotOf("ghost").y, 1.0, 0.01);
        QCOMPARE(table.happened(Cause::Blocked), 4);
    }

    void itWrapsAlongTheFloorAndDoesNotTouchWhatIsSetInIt() {
        Table table =
            platformTable({"  @", "_#_"},
                          when("edge", "hero", "", moverDoes("place", R"("at": "round-the-edge")")) + "," +
                              when("touch", "hero", "pit", R"({"do": "lose"})"),
                          "ground", R"({"hero": {"motion": "physical"}, "legend": {"_": ["wall", "pit"]}})");
        table.press(Key::Right);
        table.play(200);
        QVERIFY(table.happened(Cause::Edge) >= 7);
        QCOMPARE(table.world.standing, Standing::Playing);
    }

    void fallingOffTheBoardHasARuleApartFromItsSides() {
        Table table = platformTable(
            {" @   ", "##   ", "", ""},
            upon(R"({"trigger": "edge", "subject": "hero", "falls": true})", R"({"do": "lose"})"));
        table.press(Key::Left);
        table.play(30);
        QCOMPARE(table.happened(Cause::Edge), 1);
        VERIFY_NEAR(table.spotOf("hero").x, 0.0, 0.03);
        table.press(Key::Space);
        table.play(60);
        QCOMPARE(table.happened(Cause::Edge), 2);
        QCOMPARE(table.world.standing, Standing::Playing);
        table.press(Key::Right);
        table.play(60);
        QCOMPARE(table.world.standing, Standing::Lost);
    }
};

UNDERSTUDY_SUITE(PlatformingTest)

} // namespace understudy

#include "platforming_test.moc"
#include <nlohmann/json.hpp>
