#include "core/engine/hash.h"
#include "core/engine/tick.h"
#include "tests/support/games.h"
#include "tests/support/random_play.h"

#include <benchmark/benchmark.h>

namespace understudy {
namespace {

/// The maze repeated to fill a square board. Its movers stand in the first copy only.
Shared<Board> tiled(const Rulebook& rules, int side) {
    const Board& maze = *rules.game().levels.front();
    Board board{{side, side}, maze.stacks, Grid({side, side})};
    const auto blank = static_cast<std::uint16_t>(board.stacks.size());
    board.stacks.push_back({" ", {}});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const std::uint16_t stack = maze.cells.at({x % maze.size.width, y % maze.size.height});
            const Pile& pile = maze.stacks[stack].pieces;
            const bool moves = !pile.empty() && rules.traits(pile.front().kind).mobile;
            board.cells.set({x, y}, moves && !maze.area().contains({{x, y}, {}}) ? blank : stack);
        }
    return Shared(std::move(board));
}

struct Moment {
    World world;
    Input input;
};

/// Ten seconds of play, tick by tick, on a maze with every other dot gone. A side of 0 is the maze itself.
std::vector<Moment> halfEatenPlay(const Rulebook& rules, int side) {
    const Game& game = rules.game();
    World world =
        World::begin(side == 0 ? game.levels.front() : tiled(rules, side), game.kinds, game.counters, 1);
    const std::vector<Thing> dots = world.thingsOf(game.kindNamed("dot").value());
    for (std::size_t index = 0; index < dots.size(); index += 2)
        world.resting.erase(dots[index]);

    KeyMasher masher(keysOf(game), 2);
    std::vector<Moment> moments;
    world = tick(world, rules, {}).world;
    while (moments.size() < 10 * ticksPerSecond && world.standing == Standing::Playing) {
        moments.push_back({world, {masher.next()}});
        world = tick(world, rules, moments.back().input).world;
    }
    return moments;
}

void measureTicks(benchmark::State& state, const Rulebook& rules, const std::vector<Moment>& moments) {
    std::size_t next = 0;
    for ([[maybe_unused]] auto each : state) {
        const Moment& moment = moments[next++ % moments.size()];
        benchmark::DoNotOptimize(tick(moment.world, rules, moment.input, {.list = false}).world.hash());
    }
    state.counters["ticks"] = static_cast<double>(moments.size());
}

void copyTickAndHash(benchmark::State& state) {
    const Rulebook rules(taughtStarter("pacman"));
    measureTicks(state, rules, halfEatenPlay(rules, static_cast<int>(state.range(0))));
}
BENCHMARK(copyTickAndHash)->Arg(0)->Arg(500);

/// Only the dearest ticks: those in which a dot is eaten, and so a chunk is copied.
void copyTickAndHashWhileEating(benchmark::State& state) {
    const Rulebook rules(taughtStarter("pacman"));
    std::vector<Moment> moments = halfEatenPlay(rules, static_cast<int>(state.range(0)));
    std::erase_if(moments, [&](const Moment& moment) {
        return tick(moment.world, rules, moment.input).world.counters.front() ==
               moment.world.counters.front();
    });
    measureTicks(state, rules, moments);
}
BENCHMARK(copyTickAndHashWhileEating)->Arg(0)->Arg(500);

/// The baseline: a world that is one flat list, copied and hashed, with no tick at all.
void copyAndHashFlatList(benchmark::State& state) {
    const Rulebook rules(taughtStarter("pacman"));
    const std::vector<Object> objects =
        halfEatenPlay(rules, static_cast<int>(state.range(0))).front().world.objects();
    const std::vector<Thing> things(objects.begin(), objects.end());
    for ([[maybe_unused]] auto each : state) {
        std::vector<Thing> copy = things;
        benchmark::DoNotOptimize(copy.data());
        std::uint64_t sum = 0;
        for (const Thing& thing : copy)
            sum += hashOf(thing);
        benchmark::DoNotOptimize(sum);
    }
}
BENCHMARK(copyAndHashFlatList)->Arg(0)->Arg(500);

} // namespace
} // namespace understudy
