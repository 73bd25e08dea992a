#include "learning/rules/curves/fit.h"
#include "learning/rules/smoothing.h"
#include "tests/support/drags.h"

#include <benchmark/benchmark.h>
#include <iomanip>
#include <iostream>

namespace understudy {
namespace {

constexpr int dragsTried = 1000;
/// The fitting was tuned on seeds below 10.
constexpr unsigned unseenSeed = 1000;

constexpr std::size_t familyCount = drags::everyFamily.size();

/// By the family drawn, how often it was read as each.
struct Confusion {
    std::array<std::array<int, familyCount>, familyCount> counts{};
    int right = 0;

    void note(Curve::Family drawn, Curve::Family read) {
        ++counts.at(static_cast<std::size_t>(drawn)).at(static_cast<std::size_t>(read));
        right += drawn == read ? 1 : 0;
    }
};

void printConfusions(const Confusion& ours, const Confusion& baseline) {
    const auto cell = [](const auto& text) { std::cerr << std::setw(9) << text; };
    std::cerr << "Rows are as drawn. Columns are as read: first by smoothing, then by the closest fit.\n";
    cell("");
    for (std::size_t column = 0; column < 2 * familyCount; ++column)
        cell(drags::nameOf(drags::everyFamily.at(column % familyCount)));
    for (std::size_t drawn = 0; drawn < familyCount; ++drawn) {
        std::cerr << '\n';
        cell(drags::nameOf(drags::everyFamily.at(drawn)));
        for (const Confusion* table : {&ours, &baseline})
            std::ranges::for_each(table->counts.at(drawn), cell);
    }
    std::cerr << '\n';
}

/// The baseline has the same fits, and takes the one that strays least, however many numbers that needs.
Curve::Family closestFamily(const drags::Points& drag) {
    return std::ranges::min(curves::rankedFits(curves::handOf(drag).value()), {}, &curves::Fit::stray).family;
}

/// The time is that of reading all the drags.
void familyOfDrag(benchmark::State& state, drags::Tremor tremor) {
    drags::Artist artist(unseenSeed);
    std::vector<std::pair<Curve::Family, drags::Points>> drawn;
    drawn.reserve(dragsTried);
    Confusion baseline;
    for (std::size_t index = 0; index < dragsTried; ++index) {
        const Curve::Family family = drags::everyFamily.at(index % familyCount);
        drawn.emplace_back(family, artist.draw(artist.shapeOf(family), {.tremor = tremor}));
        baseline.note(family, closestFamily(drawn.back().second));
    }
    Confusion ours;
    for ([[maybe_unused]] auto each : state)
        for (const auto& [family, drag] : drawn)
            ours.note(family, smooth(drag).front().curve.family);
    printConfusions(ours, baseline);
    state.counters["rightPercent"] = 100.0 * ours.right / dragsTried;
    state.counters["baselinePercent"] = 100.0 * baseline.right / dragsTried;
}
BENCHMARK_CAPTURE(familyOfDrag, both, drags::Tremor::Both)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(familyOfDrag, jitter, drags::Tremor::Jitter)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(familyOfDrag, shake, drags::Tremor::Shake)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The height read from jumps of so many cells, drawn as an arch or straight up. The baseline is the highest
/// point of the drag.
void heightOfToss(benchmark::State& state, bool isArch) {
    const auto height = static_cast<double>(state.range(0));
    drags::Artist artist(unseenSeed);
    for ([[maybe_unused]] auto each : state)
        for (int index = 0; index < dragsTried; ++index) {
            const drags::Points drag = artist.draw(isArch ? drags::flight(height, artist.between(2, 9))
                                                          : drags::Points{{}, {0, -height}});
            const auto note = [&](const std::string& name, double read) {
                const double errorPercent = 100 * std::abs(read - height) / height;
                state.counters[name + "ErrorPercent"] += errorPercent / dragsTried;
                state.counters[name + "Within5Percent"] += errorPercent <= 5 ? 100.0 / dragsTried : 0;
            };
            note("read", tossOf(drag).value_or(Toss{}).height);
            note("baseline", -std::ranges::min(drag, {}, &Spot::y).y);
        }
}
BENCHMARK_CAPTURE(heightOfToss, arch, true)->DenseRange(1, 8)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(heightOfToss, up, false)->DenseRange(1, 8)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The longest drag that is accepted, wandering at random.
void smoothScribble(benchmark::State& state) {
    drags::Artist artist(unseenSeed);
    drags::Points drag(20'000);
    for (std::size_t index = 1; index < drag.size(); ++index)
        drag[index] = {drag[index - 1].x + artist.between(-1, 1), drag[index - 1].y + artist.between(-1, 1)};
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(smooth(drag));
}
BENCHMARK(smoothScribble)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
