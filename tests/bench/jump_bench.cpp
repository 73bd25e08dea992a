#include "tests/support/free_hand.h"

#include <benchmark/benchmark.h>
#include <cmath>

namespace understudy {
namespace {

/// Each round teaches a jump with one wobbly arc, and measures the next jump in play. The arc's height is
/// anywhere within a cell above the first argument, since round heights would flatter a learner that rounds.
/// The second is the tremor, in hundredths of a cell.
void learnedJump(benchmark::State& state) {
    const double tremor = static_cast<double>(state.range(1)) / 100;
    const auto lowest = static_cast<double>(state.range());
    drags::Artist artist(static_cast<unsigned>(state.range()));
    double total = 0;
    double worst = 0;
    double within = 0;
    for ([[maybe_unused]] auto each : state) {
        const double height = artist.between(lowest, lowest + 1);
        const double miss = 100 * std::abs((heightLearnedFrom(height, tremor, artist) / height) - 1);
        total += miss;
        worst = std::max(worst, miss);
        within += miss <= 5 ? 1 : 0;
    }
    state.counters["meanMissPercent"] = total / static_cast<double>(state.iterations());
    state.counters["worstMissPercent"] = worst;
    state.counters["within5Percent"] = within;
}
BENCHMARK(learnedJump)
    ->ArgsProduct({benchmark::CreateDenseRange(1, 7, 1), {5, 15}})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
