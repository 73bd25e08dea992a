#include "core/engine/fast_forward.h"
#include "core/engine/lull.h"
#include "tests/core/table.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

class Minutes : public Onlooker {
public:
    struct Entry {
        Event event;
        RuleId rule{};
        bool asks = false;
        std::int64_t tick = 0;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    void saw(const Event& event, RuleId rule, bool asks, std::int64_t tick) override {
        entries.push_back({event, rule, asks, tick});
    }

    std::vector<Entry> entries;
};

int tickOneByOne(World& world, const Rulebook& rules, const Input& input, int ticks, Minutes& minutes) {
    int played = 0;
    for (; played < ticks && world.standing == Standing::Playing; ++played) {
        TickResult result = tick(std::move(world), rules, played == 0 ? input : Input{});
        world = std::move(result.world);
        for (const Happening& happening : result.happenings)
            minutes.saw(happening.event, happening.rule, happening.asks, world.tick);
    }
    return played;
}

/// Plays stretches of random length both ways. It often goes back to an earlier world, as a search does, so
/// that chasers are asked about moments that are nearly alike.
void compareWithTicks(const Game& game, int stretches) {
    const Rulebook rules(game);
    RandomPlayer player(game, 1);
    std::mt19937 chance(2);
    std::vector<World> past{World::begin(game.levels.front(), game.kinds, game.counters, 3)};
    for (int stretch = 0; stretch < stretches; ++stretch) {
        World slow = chance() % 20 == 0 ? past[chance() % past.size()] : past.back();
        World fast = slow;
        // On most ticks the player does nothing.
        Input input = player.next(slow);
        for (int tries = 0; tries < 10 && input.isEmpty(); ++tries)
            input = player.next(slow);
        const auto ticks = static_cast<int>(chance() % 30);
        Minutes expected;
        Minutes seen;
        QCOMPARE(fastForward(fast, rules, input, ticks, &seen).ticks,
                 tickOneByOne(slow, rules, input, ticks, expected));
        QVERIFY2(fast.hash() == slow.hash(), ("stretch " + std::to_string(stretch)).c_str());
        QVERIFY2(seen.entries == expected.entries, ("stretch " + std::to_string(stretch)).c_str());
        if (fast.standing == Standing::Playing)
            past.push_back(std::move(fast));
    }
}

std::string heroWalks() {
    return onKey("Left", "hero", "step", "left") + "," + onKey("Right", "hero", "step", "right") + "," +
           onKey("Up", "hero", "step", "up") + "," + onKey("Down", "hero", "step", "down");
}

Rows yard() { return {"#########", "#@ x .  #", "# x# #_ #", "#  o x g#", "#########"}; }

} // namespace

class FastForwardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itEqualsSoManyTicksInEveryStarter_data() {
        QTest::addColumn<QString>("name");
        for (const std::string& name : starterNames())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
    void itEqualsSoManyTicksInEveryStarter() {
        QFETCH(QString, name);
        compareWithTicks(taughtStarter(name.toStdString()), 120);
    }

    void itEqualsSoManyTicksUnderOddRules_data() {
        QTest::addColumn<QString>("rules");
        const auto row = [](const char* name, const std::string& rules) {
            QTest::newRow(name) << QString::fromStdString(ruleList({heroWalks(), rules}));
        };
        const std::string step = R"({"do": "step", "who": {"all": "ball"}, "way": "left", "cells": 2})";
        const std::string press = R"({"trigger": "press", "key": "Space"})";
        const std::string pushes =
            when("blocked", "hero", "crate", R"({"do": "step", "who": "other", "way": "right", "cells": 1})");
        row("a held key that draws on chance",
            R"({"when": )" + press + R"(, "cases": [{"outcomes": [[], [)" + step + "]]}]}");
        row("a held key with a condition",
            uponIf(press, R"({"solid": [0, -1], "who": {"all": "hero"}})", step));
        row("timers of the game's and of a kind",
            upon(R"({"trigger": "timer", "ticks": 37})",
                 R"({"do": "spawn", "kind": "dot", "at": "anywhere"})") +
                "," + upon(R"({"trigger": "timer", "ticks": 45, "once": true})", scoring(100)) + "," +
                upon(R"({"trigger": "timer", "subject": "dot", "ticks": 50})", moverDoes("delete")));
        row("a pace that keeps changing",
            startsGoing("ball", "right") + "," +
                bouncesOff("ball", "crate", R"({"do": "pace", "who": {"all": "hero"}, "percent": 13})") +
                "," + bouncesOff("ball", "wall", moverDoes("pace", R"("percent": 7)")));
        row("a pattern that overrules keys", uponIf(R"({"trigger": "pattern", "subject": "hero"})",
                                                    R"({"solid": [0, 1], "not": true, "who": "mover"})",
                                                    moverDoes("step", R"("way": "down", "cells": 1)")));
        row("a chaser among crates that move",
            pushes + "," + when("start", "ghost", "", moverDoes("chase", R"("whom": {"all": "hero"})")));
        row("a tracker among crates that move",
            pushes + "," + when("start", "ghost", "", moverDoes("track", R"("whom": {"all": "hero"})")));
    }
    void itEqualsSoManyTicksUnderOddRules() {
        QFETCH(QString, rules);
        compareWithTicks(toyGame(yard(), rules.toStdString()), 400);
    }

    void aLullLastsUntilAHeldKeyStepsAgain() {
        Table table({"@   "}, ruleList({heroWalks()}));
        table.press(Key::Right);
        table.play(1);
        QCOMPARE(passLull(table.world, table.rules, 100), 9);
        QCOMPARE(passLull(table.world, table.rules, 100), 0);
        QCOMPARE(table.play(1), "  @ ");
    }

    void aLullLastsUntilATimerGoesOff() {
        Table table({"@"}, ruleList({upon(R"({"trigger": "timer", "ticks": 600})", scoring(1))}));
        table.play(1);
        QCOMPARE(passLull(table.world, table.rules, 10'000), 598);
        table.play(1);
        QCOMPARE(table.count("score"), 1);
    }

    void aWorldOwnsOnlyTheSceneryThatItWrote() {
        Table table(
            {"@." + std::string(200, '#')},
            ruleList({heroWalks(), when("touch", "hero", "dot", R"({"do": "delete", "who": "other"})")}));
        const std::size_t whole = bytesOwnedBy(table.world);
        QVERIFY(whole > 200 * sizeof(Thing));
        const World start = table.world;
        const std::size_t bare = bytesOwnedBy(table.world);
        QVERIFY(bare < 2 * sizeof(World));
        table.tap(Key::Right);
        QVERIFY(bytesOwnedBy(table.world) > bare + (6 * sizeof(Thing)));
        QVERIFY(bytesOwnedBy(table.world) < whole / 4);
        QVERIFY(separateCopyOf(start) == start);
    }
};

UNDERSTUDY_SUITE(FastForwardTest)

} // namespace understudy

#include "fast_forward_test.moc"
