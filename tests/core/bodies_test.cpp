#include "core/engine/hash.h"
#include "core/engine/search_key.h"
#include "core/engine/shapes.h"
#include "core/format/game_text.h"
#include "core/model/lists.h"
#include "tests/core/table.h"
#include "tests/support/moving_scenes.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::string_view tumblingCrate = R"({"crate": {"motion": "physical", "tumbles": true}})";
constexpr std::string_view cartKinds =
    R"({"hero": {"motion": "physical", "shape": "cart", "size": [1.8, 1.2]}})";

std::string inks(int cells) {
    return upon(R"({"trigger": "stroke"})",
                R"({"do": "lay", "kind": "brick", "ink": )" + std::to_string(cells) + "}");
}

Rows emptyRows(std::size_t height, std::size_t width, const std::string& top) {
    Rows rows(height, std::string(width, ' '));
    rows[0] = top;
    return rows;
}

/// Through a file, as a demonstration's world is.
World savedAndRead(const World& world, Game game) {
    game.demonstrations.emplace_back(
        Demonstration{.id = DemonstrationId{1}, .event = {Cause::Start}, .world = world});
    return must(readGame(writeGame(game))).demonstrations.front()->world;
}

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBodyFallsLandsRestsAndThenCostsNothing() {
        Table table({" x ", "", "", "###"}, "[]", tumblingCrate);
        table.play(70);
        VERIFY_NEAR(table.spotOf("crate").y, 2.0, 0.002);
        QCOMPARE(table.happened(Cause::Rest), 1);
        QVERIFY(table.world.awake.empty());
    }

    void aStackOfTenStandsAndFallsWhenItsFloorGoes() {
        Rows rows(10, " x ");
        rows.insert(rows.end(), {" b ", "   ", "###"});
        Table table(rows, ruleList({when("click", "brick", "", moverDoes("delete"))}), tumblingCrate);
        table.play(300);
        VERIFY_NEAR(table.spotOf("crate").x, 1.0, 0.05);
        VERIFY_NEAR(table.spotOf("crate").y, 0.0, 0.1);
        QVERIFY(table.world.awake.empty());
        table.click({1, 10});
        table.play(30);
        QVERIFY(table.spotOf("crate").y > 1.5);
    }

    void weightBounceAndGripDoWhatTheySay() {
        Table fall(
            {"x o g", "", "", "", "", "#####"}, "[]",
            R"({"crate": {"motion": "physical", "weight": 0}, "ghost": {"motion": "physical", "weight": 10},)"
            R"("ball": {"motion": "physical", "shape": "round", "bounce": 80}})");
        fall.play(48);
        QCOMPARE(fall.spotOf("crate").y, 0.0);
        VERIFY_NEAR(fall.spotOf("ghost").y, 1.3, 0.05);
        VERIFY_NEAR(fall.spotOf("ball").y, 4 - (4 * 0.64), 0.2);

        std::vector<double> slid;
        for (const int grip : {5, 90}) {
            Table table(
                {"x" + std::string(40, ' '), std::string(41, '#')},
                ruleList({when(
                    "start", "crate", "",
                    moverDoes("leap", R"("height": 0, "way": "right", "speed": 10, "from": "anywhere")"))}),
                R"({"crate": {"motion": "physical", "grip": )" + std::to_string(grip) + "}}");
            table.play(200);
            slid.push_back(table.spotOf("crate").x);
        }
        QVERIFY(slid[0] > 3 * slid[1] && slid[1] > 1);
    }

    void aWalkerPushesSleepingCrates() {
        Table table({"@ xx      ", "##########"}, ruleList({onKey("Right", "hero", "steer", "right")}),
                    R"({"hero": {"motion": "physical"}, "crate": {"motion": "physical", "weight": 30}})");
        table.play(60);
        table.press(Key::Right);
        table.play(240);
        VERIFY_NEAR(table.spotOf("hero").x, 7.0, 0.1);
    }

    void aBodyInAWallIsLiftedOutOrStaysPut() {
        const std::string buried = R"({"crate": {"motion": "physical"}, "legend": {"X": ["wall", "crate"]}})";
        Table lifted({"   ", "###", "#X#", "###"}, "[]", buried);
        QCOMPARE(lifted.play(60), " x |###|###|###");
        Table stuck({"###", "#X#", "###"}, "[]", buried);
        QCOMPARE(stuck.play(60), "###|#x#|###");
        QVERIFY(stuck.world.awake.empty());
    }

    void aPileReplaysBitForBitFromAnyTickAndFromAFile() {
        const Rulebook rules(heapOf(20, true));
        const World middle = played(startOf(rules), rules, 100);
        const World end = played(middle, rules, 100);
        QVERIFY(end.awake.size() > 15);
        QVERIFY(played(startOf(rules), rules, 200) == end);
        QCOMPARE(played(savedAndRead(middle, rules.game()), rules, 100).hash(), end.hash());
        World shuffled = middle;
        std::ranges::reverse(shuffled.awake);
        QCOMPARE(played(shuffled, rules, 100).hash(), end.hash());
    }

    void onlyWhatIsNearThePlayerIsAwakeOnALongLevel() {
        for (const int cells : {200, 2000}) {
            const Rulebook rules(longLevel(cells));
            QCOMPARE(played(startOf(rules), rules, 60).awake.size(), 10U);
        }
    }

    void aStillWorldHasOneSearchKey() {
        const Rulebook rules(toyGame({" @ ", "###"}, ruleList({onKey("Right", "hero", "steer", "right")}),
                                     R"({"hero": {"motion": "physical"}})"));
        const World world = played(startOf(rules), rules, 90);
        QCOMPARE(SearchKey(rules)(played(world, rules, 7)), SearchKey(rules)(world));
    }

    void aStrokeAsksOnceAndIsLaidUntilTheInkRunsOut() {
        Table untaught({"    ", ""});
        untaught.draw({{0, 1}, {3, 1}});
        QCOMPARE(untaught.ask().question.value_or(Event{}).cause, Cause::Stroke);

        Table table(emptyRows(10, 20, ""), ruleList({inks(12)}));
        const KindId ink = table.rules.game().kindNamed("brick").value_or(KindId{});
        table.draw({{1, 1}, {7, 9}});
        table.play(1);
        VERIFY_NEAR(realOf(inkUsed(ink, table.world)), 10.0, 0.01);
        table.draw({{10, 1}, {19, 1}});
        table.draw({{10, 5}, {19, 5}});
        table.play(1);
        VERIFY_NEAR(realOf(inkUsed(ink, table.world)), 12.0, 0.01);
        QVERIFY(savedAndRead(table.world, table.rules.game()) == table.world);
    }

    void aCartRollsSmoothlyDownALineAndComesToRest() {
        Table table(emptyRows(20, 60, " @"), ruleList({inks(99)}), cartKinds);
        table.draw({{0, 2.5}, {20, 12.5}, {24, 13}, {60, 13}});
        table.play(40);
        Fixed speed = 0;
        while (table.spotOf("hero").x < 17 && table.world.tick < 300) {
            table.play(1);
            const Object cart = table.the("hero");
            QVERIFY(lengthOf(cart.drive.flight->velocity) >
                    std::exchange(speed, lengthOf(cart.drive.flight->velocity)));
            VERIFY_NEAR(realOf(cart.slant), 26.57, 0.5);
        }
        QVERIFY(speed > fixedOf(20));
        table.play(600);
        QCOMPARE(table.happened(Cause::Rest), 1);
    }

    void aCartThatLandsOnItsNoseOrRoofGetsBackOnItsWheels() {
        for (int rate = 200; rate <= 1000; rate += 200) {
            Table table(emptyRows(6, 30, std::string(14, ' ') + "@"),
                        ruleList({when("start", "hero", "",
                                       moverDoes("spin", R"("rate": )" + std::to_string(rate)))}),
                        cartKinds);
            table.play(200);
            VERIFY_NEAR(realOf(table.the("hero").slant), 0.0, 1.0);
        }
    }

    void noStrokeOrSizeUpsetsPhysics() {
        const double nan = std::nan("");
        const std::vector<std::vector<Spot>> strokes{{},
                                                     {{3, 3}},
                                                     {{3, 3}, {3, 3}},
                                                     {{nan, nan}, {5, nan}, {1e300, -1e300}},
                                                     {{1, 6}, {9, 6}, {1, 6}, {9, 6}},
                                                     {{1, 4}, {8, 8}, {8, 4}, {1, 8}, {1, 4}},
                                                     {{0, 0.5}, {12, 0.5}},
                                                     {{2, 9}, {2.00002, 9}}};
        std::uint64_t seed = 0;
        const auto anyOf = [&](const Json& choices) { return choices[scramble(++seed) % choices.size()]; };
        for (int round = 0; round < 24; ++round) {
            Json kinds{{"legend", {{"X", {"wall", "crate"}}}}};
            for (const char* name : {"hero", "crate", "ball"})
                kinds[name] = {{"motion", "physical"},
                               {"shape", anyOf({"box", "round", "cart"})},
                               {"size", {anyOf({0.1, 1, 1.001, 3}), anyOf({0.1, 1, 3})}},
                               {"weight", anyOf({0, 1, 100, 10'000})},
                               {"bounce", anyOf({0, 100})},
                               {"grip", anyOf({0, 100})},
                               {"tumbles", anyOf({true, false})},
                               {"solid", true},
                               {"speed", anyOf({0, 600})}};
            Table table({"@ x o xo    ", "", "", "", " X#  x", " ##", "", "", "", ""},
                        ruleList({inks(200), startsGoing("ball", "down-left"), bouncesOff("ball", ""),
                                  when("start", "hero", "", moverDoes("spin", R"("rate": 3600)"))}),
                        kinds.dump());
            for (const std::vector<Spot>& stroke : strokes) {
                table.draw(stroke);
                table.play(5);
            }
            QCOMPARE(table.runaway, RuleId::None);
            QVERIFY(savedAndRead(table.world, table.rules.game()) == table.world);
            for (const Object& object : table.world.awake)
                QVERIFY(table.world.area().grown(2).sharesColumns(object.area()) && object.cell().y < 12);
        }
    }

    void aFileCannotGiveABodyABadSize() {
        for (const auto& [fields, message] :
             {std::pair(R"("size": [0.01, 1])", "size[0]: a thing is at least 0.1 cells each way"),
              {R"("size": [1e30, 1])", "size[0]: expected a number from 0 to 64"},
              {R"("size": ["NaN", 1])", "size[0]: expected a number"},
              {R"("weight": -1)", "weight: expected a whole number from 0 to 10000"},
              {R"("shape": "star")", "is not one of box, round, cart"}}) {
            const Result<Game> game = readGame(
                toyFile({"x"}, "[]", std::string(R"({"crate": {"motion": "physical", )") + fields + "}}")
                    .dump());
            QVERIFY(!game);
            QVERIFY2(game.error().message.find(message) != std::string::npos, game.error().message.c_str());
        }
    }
};

UNDERSTUDY_SUITE(BodiesTest)

} // namespace understudy

#include "bodies_test.moc"
