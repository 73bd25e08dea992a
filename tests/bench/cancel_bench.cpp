// How long the bots take to hand back their report once they are told to stop, as the window's Cancel does.
#include "learning/playtest/playtest.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>
#include <future>
#include <random>

namespace understudy {
namespace {

/// A stop comes at a random moment of a playtest of the first level, which is played over and over until
/// then.
void cancelPlaytest(benchmark::State& state) {
    constexpr int latestMilliseconds = 1000;
    std::mt19937 chance(1);
    std::vector<Rulebook> games;
    games.reserve(starterNames().size());
    for (const std::string& name : starterNames())
        games.emplace_back(taughtStarter(name));

    std::size_t round = 0;
    double slowest = 0;
    for ([[maybe_unused]] auto each : state) {
        const Rulebook& rules = games[round++ % games.size()];
        std::stop_source cancel;
        bots::Playtester tester({.levels = std::vector<std::size_t>(1000, 0)});
        auto playing =
            std::async(std::launch::async, [&] { return tester.playtest(rules, cancel.get_token()); });
        playing.wait_for(std::chrono::milliseconds(chance() % latestMilliseconds));
        const auto asked = std::chrono::steady_clock::now();
        cancel.request_stop();
        const bool wasCancelled = playing.get().cancelled;
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - asked;
        if (!wasCancelled)
            state.SkipWithError("a playtest was over before it was cancelled");
        state.SetIterationTime(taken.count());
        slowest = std::max(slowest, taken.count());
    }
    state.counters["slowest_ms"] = 1000 * slowest;
}
BENCHMARK(cancelPlaytest)->UseManualTime()->Iterations(57)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
