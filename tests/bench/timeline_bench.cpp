#include "core/actions/verb.h"
#include "core/engine/tick.h"
#include "tests/bench/heap.h"
#include "tests/support/games.h"
#include "tests/support/mouse_games.h"
#include "tests/support/random_play.h"
#include "tests/support/rule_text.h"

#include <benchmark/benchmark.h>
#include <chrono>

namespace understudy {
namespace {

constexpr int ticksInAnHour = 60 * 60 * ticksPerSecond;

/// Pacman with no way to win or lose, so that one level lasts the hour.
Game endlessPacman() {
    Game game = taughtStarter("pacman");
    for (Rule& rule : game.rules)
        for (Case& branch : rule.cases)
            for (Outcome& outcome : branch.outcomes)
                std::erase_if(outcome,
                              [](const Action& action) { return action.verb->aspect == Aspect::Ending; });
    return game;
}

/// Times jumps to ticks drawn at random.
template <typename Jump> void measureJumps(benchmark::State& state, Jump jump) {
    using Clock = std::chrono::steady_clock;
    std::mt19937 chance(1);
    Clock::duration slowest{};
    for ([[maybe_unused]] auto each : state) {
        const Clock::time_point start = Clock::now();
        jump(static_cast<std::int64_t>(chance() % ticksInAnHour));
        slowest = std::max(slowest, Clock::now() - start);
    }
    state.counters["slowestMs"] = std::chrono::duration<double, std::milli>(slowest).count();
}

/// Balls that never come to rest.
Game bouncingBodies(int count) {
    Rows rows(12, std::string(40, ' '));
    for (std::size_t ball = 0; std::cmp_less(ball, count); ++ball)
        rows[ball / 13 * 2][1 + (ball % 13 * 3) + (ball / 13 % 2)] = 'o';
    rows.back() = std::string(40, '#');
    return toyGame(rows,
                   ruleList({when("blocked", "ball", "wall",
                                  R"({"do": "jump", "who": "mover", "height": 6, "from": "anywhere"})")}),
                   R"({"ball": {"motion": "physical", "shape": "round", "solid": true, "bounce": 50}})");
}

/// The memory is all that the session has gained in the hour. The pointer never rests.
void measureAnHour(benchmark::State& state, Game game) {
    Session session(std::move(game));
    must(session.apply(command::SetAsking{false}));
    KeyMasher masher(keysOf(session.game()), 1);
    const double before = heapMegabytes();
    for (int played = 0; played < ticksInAnHour; ++played) {
        for (const KeyChange change : masher.next())
            must(session.apply(change));
        must(session.apply(command::Pointer{{played % 200 / 10.0, 1}}));
        must(session.apply(command::Play{}));
    }
    state.counters["MB"] = heapMegabytes() - before;
    double marks = 0;
    session.timeline().forEachMark(0, ticksInAnHour, [&](const Mark&) { ++marks; });
    state.counters["marks"] = marks;
    measureJumps(state, [&](std::int64_t tick) { must(session.apply(command::Seek{tick})); });
}

void anHourOnTheTimeline(benchmark::State& state) { measureAnHour(state, endlessPacman()); }
BENCHMARK(anHourOnTheTimeline)->Iterations(2000)->Unit(benchmark::kMillisecond);

void anHourOfThePointer(benchmark::State& state) { measureAnHour(state, pointerGame()); }
BENCHMARK(anHourOfThePointer)->Iterations(2000)->Unit(benchmark::kMillisecond);

void anHourOfBodies(benchmark::State& state) {
    measureAnHour(state, bouncingBodies(static_cast<int>(state.range())));
}
BENCHMARK(anHourOfBodies)->Arg(10)->Arg(50)->Iterations(200)->Unit(benchmark::kMillisecond);

/// One baseline: the world of every tick is kept, and no events.
void anHourOfWorlds(benchmark::State& state) {
    const Rulebook rules(endlessPacman());
    const Game& game = rules.game();
    KeyMasher masher(keysOf(game), 1);
    const double before = heapMegabytes();
    std::vector<World> worlds{World::begin(game.levels.front(), game.kinds, game.counters, 1)};
    worlds.reserve(ticksInAnHour + 1);
    for (int played = 0; played < ticksInAnHour; ++played)
        worlds.push_back(tick(worlds.back(), rules, {masher.next()}, {.list = false}).world);
    state.counters["MB"] = heapMegabytes() - before;
    measureJumps(state, [&](std::int64_t at) {
        benchmark::DoNotOptimize(World(worlds[static_cast<std::size_t>(at)]));
    });
}
BENCHMARK(anHourOfWorlds)->Iterations(2000)->Unit(benchmark::kMillisecond);

/// The other: nothing is kept, and a jump plays the same keys again from the start.
void anHourOfKeys(benchmark::State& state) {
    const Rulebook rules(endlessPacman());
    const Game& game = rules.game();
    measureJumps(state, [&](std::int64_t at) {
        KeyMasher masher(keysOf(game), 1);
        World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
        for (std::int64_t played = 0; played < at; ++played)
            world = tick(std::move(world), rules, {masher.next()}, {.list = false}).world;
        benchmark::DoNotOptimize(world);
    });
}
BENCHMARK(anHourOfKeys)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
