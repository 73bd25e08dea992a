#include "tests/bench/simulated/teacher.h"

#include <algorithm>
#include <benchmark/benchmark.h>

namespace understudy {
namespace {

constexpr int bigGameRules = 60;
constexpr std::size_t rulesKept = 50;
constexpr std::size_t demonstrationsKept = 200;

double percentileMs(std::vector<double> seconds, std::size_t percent) {
    std::ranges::sort(seconds);
    return seconds.empty() ? 0 : 1000 * seconds[(seconds.size() - 1) * percent / 100];
}

/// The simulated teacher teaches big hidden games. Each Done is timed, from the line to its reply, once the
/// game holds enough rules and demonstrations. The baseline is the first Done of each game.
void doneInBigGame(benchmark::State& state) {
    std::vector<double> first;
    std::vector<double> late;
    std::vector<double> withCondition;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto each : state) {
        const simulated::Schooling schooling =
            simulated::teachHiddenGame(simulated::drawHiddenGame(++seed, bigGameRules),
                                       {.mostDemonstrations = 400, .patienceTicks = 20'000});
        first.push_back(schooling.showings.front().seconds);
        for (const simulated::Showing& showing : schooling.showings) {
            if (showing.rulesKept < rulesKept || showing.demonstrationsKept < demonstrationsKept)
                continue;
            late.push_back(showing.seconds);
            if (showing.isCorrection && showing.leftCondition)
                withCondition.push_back(showing.seconds);
        }
    }
    state.counters["answers"] = static_cast<double>(late.size());
    state.counters["medianMs"] = percentileMs(late, 50);
    state.counters["p99Ms"] = percentileMs(late, 99);
    state.counters["slowestMs"] = percentileMs(late, 100);
    state.counters["conditions"] = static_cast<double>(withCondition.size());
    state.counters["conditionsP99Ms"] = percentileMs(withCondition, 99);
    state.counters["firstAnswerMs"] = percentileMs(first, 50);
}
BENCHMARK(doneInBigGame)->Iterations(20)->Unit(benchmark::kSecond);

} // namespace
} // namespace understudy
