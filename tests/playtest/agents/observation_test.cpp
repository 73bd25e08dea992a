#include "learning/playtest/agents/gait.h"
#include "learning/playtest/observation.h"
#include "tests/playtest/agents/toys.h"
#include "tests/support/suite.h"

namespace understudy::bots {

class ObservationTest : public QObject {
    Q_OBJECT

    static Observation after(const Game& game, const Plan& plan = {}) {
        const Challenge challenge = toys::challengeOf(game);
        return observe(played(challenge.start(), challenge.rules(), plan), challenge.rules(),
                       challenge.repertoire());
    }

    /// So many cells of the terrain, from the middle rightward, and then the same of the movers.
    static std::string rowOf(const Observation& seen, std::size_t cells, int below = 0) {
        const auto spelt = [&](const Observation::Grid& grid) {
            std::string row;
            for (const auto sight :
                 std::span(grid.at(Observation::middle.y + below)).subspan(Observation::middle.x, cells))
                row += Observation::letters.at(static_cast<std::size_t>(sight));
            return row;
        };
        return spelt(seen.terrain) + " " + spelt(seen.movers);
    }

private Q_SLOTS:
    void whatAThingIsComesFromTheRulesAndNotItsName() {
        const Rows rows{"@.o_#~x"};
        QCOMPARE(rowOf(after(toys::maze(rows)), 8), ".oG!#.#~ @.......");
        const std::string more = "," + when("touch", "hero", "dot", scoring(1)) + "," +
                                 when("blocked", "hero", "wall", R"({"do": "lose"})") + "," +
                                 when("touch", "hero", "water", moverDoes("delete")) + "," +
                                 when("blocked", "hero", "crate", R"({"do": "delete", "who": "other"})");
        QCOMPARE(rowOf(after(toys::maze(rows, more)), 8), ".$G!!!o~ @.......");
    }

    void whatCostsALifeIsADangerAndWhatGivesOneAPrize() {
        const auto giving = [](const std::string& lives) {
            const std::string more =
                "," +
                when("touch", "hero", "dot", R"({"do": "add", "counter": "lives", "by": )" + lives + "}") +
                "," +
                upon(R"({"trigger": "counter", "counter": "lives", "reaches": 0})", R"({"do": "lose"})");
            return after(toys::maze({"@."}, more, R"({"counters": {"lives": 3}})"));
        };
        QCOMPARE(rowOf(giving("-1"), 2), ".! @.");
        QCOMPARE(rowOf(giving("1"), 2), ".$ @.");
        QCOMPARE(giving("1").counters, (std::vector{0, 3}));
    }

    void aSolidThingThatHurtsByRunningIntoThePlayerIsADangerOnlyOnTheMove() {
        const Game game =
            toys::maze({"@     x"}, "," + when("blocked", "crate", "hero", R"({"do": "lose"})") + "," +
                                        startsGoing("crate", "left"));
        QCOMPARE(rowOf(after(game), 7), "....... @.....#");
        QCOMPARE(rowOf(after(game, {{{}, 1}}), 7), "....... @....!.");
    }

    void theFlagsFollowAJump() {
        const Rows ground{" @", "##r##"};
        const Plan settling{{{}, 10}};
        const Plan jumping{{{}, 10}, {{.held = {Key::Space}}, 10}};
        const auto flagsOf = [](const Observation& seen) { return std::pair(seen.onGround, seen.mayJump); };
        QCOMPARE(rowOf(after(toys::sideOn(ground), settling), 2, 1), "#= ..");
        QCOMPARE(flagsOf(after(toys::sideOn(ground), settling)), std::pair(true, true));
        QCOMPARE(flagsOf(after(toys::sideOn(ground), jumping)), std::pair(false, false));
        QCOMPARE(flagsOf(after(toys::sideOn(ground, "double"), jumping)), std::pair(false, true));
        QCOMPARE(flagsOf(after(toys::maze({"@", "#"}))), std::pair(true, false));
    }

    void withNoPlayerTheBoardIsInTheMiddle() {
        const Game game = toyGame({"#. ", "  ."}, ruleList({when("click", "dot", "", scoring(1))}));
        const Observation seen = after(game);
        QCOMPARE(seen.corner, (Cell{-10, -10}));
        const std::string dump = dumpOf(seen, game);
        QVERIFY(dump.find("~~~~~~~~~~#$.~~~~~~~~~ | ......................\n~~~~~~~~~~..$~") !=
                std::string::npos);
        QVERIFY(dump.ends_with("\nno player, score 0\n"));
    }

    void theKeysAreKnownByWhatTheyDo() {
        const Challenge challenge = toys::challengeOf(
            toyGame({"@"},
                    ruleList({onKey("Left", "hero", "steer", "right"), onKey("Q", "hero", "steer", "left"),
                              keyMakes("Down", "hero", "jump", R"("height": 3, "from": "ground")"),
                              upon(R"({"trigger": "press", "key": "Space"})", scoring(1))}),
                    R"({"hero": {"motion": "physical"}})"));
        const Gait gait(challenge.rules(), challenge.repertoire());
        QVERIFY(gait.keyFor({1, 0}) == Key::Left && gait.keyFor({-1, 0}) == letterKey('Q') &&
                !gait.keyFor({0, 1}));
        QVERIFY(gait.jump == Key::Down && gait.falls);
        QVERIFY(gait.others == std::vector{Key::Space});
    }
};

UNDERSTUDY_SUITE(ObservationTest)

} // namespace understudy::bots

#include "observation_test.moc"
