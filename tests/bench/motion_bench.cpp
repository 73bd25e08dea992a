#include "core/engine/shapes.h"
#include "core/format/game_text.h"
#include "tests/support/games.h"
#include "tests/support/moving_scenes.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <nlohmann/json.hpp>

namespace understudy {
namespace {

double bodiesAwakeIn(const World& world, const Rulebook& rules) {
    return static_cast<double>(
        std::ranges::count_if(world.awake, [&](const Object& object) { return isBody(object, rules); }));
}

/// The same level, under all the rules of the taught Platformer.
Game longPlatformer(int cells) {
    constexpr std::string_view from = "g.b";
    constexpr std::string_view to = "EoX";
    Json file = Json::parse(writeGame(taughtStarter("platformer")));
    file["levels"] = Json::parse(writeGame(longLevel(cells)))["levels"];
    file["camera"]["view"] = {26, 14};
    for (Json& row : file["levels"][0]["rows"])
        for (char& symbol : row.get_ref<std::string&>())
            if (const std::size_t index = from.find(symbol); index != std::string_view::npos)
                symbol = to[index];
    return must(readGame(file.dump()));
}

/// Ten seconds, over and over, in which the hero paces and jumps on its ledge.
void tickOfLongLevel(benchmark::State& state, Game (*gameOf)(int)) {
    const Rulebook rules(gameOf(static_cast<int>(state.range(0))));
    const World start = played(startOf(rules), rules, 1);
    const auto isHero = [&](const Object& object) { return rules.traits(object.kind).steered; };
    World world = start;
    for ([[maybe_unused]] auto each : state) {
        if (world.tick == 10 * ticksPerSecond)
            world = start;
        const bool goesLeft = std::ranges::find_if(world.awake, isHero)->position.x > fixedOf(4);
        const Input input{
            {{Key::Left, goesLeft}, {Key::Right, !goesLeft}, {Key::Space, world.tick % 90 < 45}}};
        world = tick(std::move(world), rules, input, {.list = false}).world;
    }
    state.counters["awake"] = bodiesAwakeIn(world, rules);
    if (world.standing != Standing::Playing)
        state.SkipWithError("The level ended, so its ticks did nothing.");
}
BENCHMARK_CAPTURE(tickOfLongLevel, plain, longLevel)->Arg(200)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tickOfLongLevel, taught, longPlatformer)
    ->Arg(200)
    ->Arg(2000)
    ->Unit(benchmark::kMicrosecond);

/// The baseline: the same ten bodies in a Box2D world that is kept from step to step, and so cannot be
/// rewound.
void stepOfKeptWorld(benchmark::State& state) {
    const Rulebook rules(state.range(0) == 10 ? longLevel(200)
                                              : heapOf(static_cast<int>(state.range(0)), false));
    const World world = played(startOf(rules), rules, state.range(0) == 10 ? 1 : 0);
    b2World kept({0, 40});
    kept.SetAllowSleeping(false);
    for (const Object& object : world.objects()) {
        const Hull hull = hullOf(object, rules);
        if (object.dormant || (!isBody(object, rules) && !rules.kind(object.kind).solid))
            continue;
        b2BodyDef body;
        body.type = isBody(object, rules) ? b2_dynamicBody : b2_staticBody;
        body.position = {static_cast<float>(realOf(hull.centre.x)),
                         static_cast<float>(realOf(hull.centre.y))};
        b2PolygonShape box;
        box.SetAsBox(static_cast<float>(realOf(hull.reach().x)), static_cast<float>(realOf(hull.reach().y)));
        kept.CreateBody(&body)->CreateFixture(&box, 1);
    }
    for (int ticks = 0; ticks < 3 * ticksPerSecond; ++ticks)
        kept.Step(1.0F / ticksPerSecond, 8, 3);
    for ([[maybe_unused]] auto each : state)
        kept.Step(1.0F / ticksPerSecond, 8, 3);
}
BENCHMARK(stepOfKeptWorld)->Arg(10)->Arg(300)->Unit(benchmark::kMicrosecond);

/// After three seconds, in which it has landed. It is stirred, so none of it sleeps.
void tickOfHeap(benchmark::State& state) {
    const Rulebook rules(heapOf(static_cast<int>(state.range(0)), true));
    World world = played(startOf(rules), rules, 3 * ticksPerSecond);
    for ([[maybe_unused]] auto each : state)
        world = played(std::move(world), rules, 1);
    state.counters["awake"] = bodiesAwakeIn(world, rules);
}
BENCHMARK(tickOfHeap)->Arg(300)->Iterations(600)->Unit(benchmark::kMicrosecond);

/// Plays 10,000 ticks, goes back to every thousandth, and counts the ticks on from there that differ in any
/// bit.
void rewindAndReplayPile(benchmark::State& state) {
    constexpr std::size_t ticks = 10'000;
    const Rulebook rules(heapOf(50, true));
    for ([[maybe_unused]] auto each : state) {
        std::vector<World> worlds{startOf(rules)};
        while (worlds.size() <= ticks)
            worlds.push_back(played(worlds.back(), rules, 1));
        int differing = 0;
        for (std::size_t from = 0; from < ticks; from += 1000) {
            World world = worlds[from];
            for (std::size_t at = from + 1; at <= ticks; ++at) {
                world = played(std::move(world), rules, 1);
                differing += world == worlds[at] && world.hash() == worlds[at].hash() ? 0 : 1;
            }
        }
        state.counters["differing"] = differing;
        state.counters["awake"] = bodiesAwakeIn(worlds.back(), rules);
    }
}
BENCHMARK(rewindAndReplayPile)->Iterations(1)->Unit(benchmark::kSecond);

void shotsAtAWall(benchmark::State& state, Motion motion) {
    for ([[maybe_unused]] auto each : state)
        state.counters["passed"] = shotsThatPass(motion, 100'000, 2);
}
BENCHMARK_CAPTURE(shotsAtAWall, free, Motion::Free)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(shotsAtAWall, physical, Motion::Physical)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace understudy
