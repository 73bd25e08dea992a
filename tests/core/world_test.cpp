#include "core/engine/scene.h"
#include "core/engine/search_key.h"
#include "tests/core/table.h"
#include "tests/support/suite.h"

#include <random>

namespace understudy {

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopyIsUntouchedByPlay() {
        Table table({"o...."},
                    ruleList({startsGoing("ball", "right"),
                              when("touch", "ball", "dot", R"({"do": "delete", "who": "other"})")}));
        const World copy = table.world;
        const std::uint64_t hash = copy.hash();
        QCOMPARE(table.play(21), "   o.");
        QCOMPARE(pictureOf(copy, table.rules.game()), "o....");
        QCOMPARE(copy.hash(), hash);
        QVERIFY(table.world.hash() != hash);
    }

    void restingMakesNoDifference() {
        Table table({"o=== ."});
        World woken = table.world;
        Scene scene(woken, table.rules);
        QVERIFY(scene.wake(table.the("paddle")));
        QCOMPARE(woken.awake.size(), 1U);
        QVERIFY(woken == table.world);
        QCOMPARE(woken.hash(), table.world.hash());
    }

    void whatStopsGoesBackToRestWithItsId() {
        Table table({"@  "}, ruleList({onKey("Right", "hero", "step", "right")}));
        const ObjectId id = table.the("hero").id;
        table.press(Key::Right);
        table.release(Key::Right);
        table.play(11);
        QVERIFY(table.world.awake.empty());
        QCOMPARE(table.the("hero").id, id);
    }

    void sceneryAgreesWithAPlainList() {
        std::mt19937 chance(1);
        const auto upTo = [&](int count) {
            return static_cast<int>(chance() % static_cast<unsigned>(count));
        };
        Scenery scenery({150, 40});
        std::vector<Thing> list;
        for (std::uint32_t id = 1; id < 600; ++id) {
            const auto kind = static_cast<KindId>(upTo(130));
            list.push_back(
                {ObjectId{id}, kind, kind, Point::of({upTo(140), upTo(30)}), {1 + upTo(10), 1 + upTo(3)}});
            scenery.insert(list.back());
            if (id % 3 == 0) {
                const auto gone = list.begin() + upTo(static_cast<int>(list.size()));
                scenery.erase(*gone);
                list.erase(gone);
            }
            const Area area{{upTo(160) - 5, upTo(50) - 5}, {1 + upTo(12), 1 + upTo(12)}};
            std::ptrdiff_t inArea = 0;
            scenery.forEachIn(area, [&](const Thing&) { ++inArea; });
            QCOMPARE(inArea, std::ranges::count_if(
                                 list, [&](const Thing& thing) { return thing.area().overlaps(area); }));
            std::ptrdiff_t ofKind = 0;
            scenery.anyOfKind(kind, [&](const Thing&) { return ++ofKind < 0; });
            QCOMPARE(ofKind, std::ranges::count(list, kind, &Thing::kind));
        }
        for (const Thing& thing : list)
            scenery.erase(thing);
        QCOMPARE(scenery.hash(), 0U);
        QVERIFY(scenery.patches().empty());
    }

    void theSearchKeyForgetsHowItGotThere() {
        Table table({" @ "}, ruleList({onKey("Left", "hero", "step", "left"),
                                       onKey("Right", "hero", "step", "right")}));
        const SearchKey key(table.rules);
        table.play(1);
        const World before = table.world;
        for (const Key pressed : {Key::Left, Key::Right}) {
            table.press(pressed);
            table.release(pressed);
            table.play(11);
            QCOMPARE(key(table.world) == key(before), pressed == Key::Right);
        }
        table.world.counters.front() = 50;
        QCOMPARE(key(table.world), key(before));
        QVERIFY(table.world.hash() != before.hash());
    }

    void theSearchKeyKeepsWhatARuleReads() {
        Table table({" @ "},
                    ruleList({onKey("Up", "hero", "step", "onward"),
                              R"({"when": {"trigger": "counter", "counter": "lives"}, "then": []})"}),
                    R"({"counters": {"lives": 3}})");
        const SearchKey key(table.rules);
        World fewerLives = table.world;
        fewerLives.counters.back() = 2;
        QVERIFY(key(fewerLives) != key(table.world));
        World turned = table.world;
        Scene scene(turned, table.rules);
        scene.wake(table.the("hero"))->facing = {1, 0};
        scene.settle();
        QVERIFY(key(turned) != key(table.world));
    }

    void aThousandCellBoardPlays() {
        Rows rows(1024, std::string(1024, ' '));
        rows.back() = std::string(1020, '#') + "o. #";
        Table table(rows, ruleList({startsGoing("ball", "right"), bouncesOff("ball", "wall")}));
        for (int ticks = 0; ticks < 22; ++ticks)
            table.world = tick(table.world, table.rules, {}).world;
        QCOMPARE(table.the("ball").cell(), (Cell{1021, 1023}));
    }
};

UNDERSTUDY_SUITE(WorldTest)

} // namespace understudy

#include "world_test.moc"
