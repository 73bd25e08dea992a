#include "core/sound/mixer.h"

#include <benchmark/benchmark.h>

namespace understudy {
namespace {

/// What the first play of an effect costs: the shortest, and the longest.
void synthesiseEffect(benchmark::State& state, std::string_view name) {
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(synthesise(name));
}
BENCHMARK_CAPTURE(synthesiseEffect, blip, "blip")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(synthesiseEffect, lose, "lose")->Unit(benchmark::kMillisecond);

/// One frame's worth of sound, with that many voices. None is the baseline.
void mixOneFrame(benchmark::State& state) {
    constexpr int rate = 44'100;
    Mixer playing(rate);
    for (std::int64_t voice = 0; voice < state.range(0); ++voice)
        playing.play(Shared(synthesise("bell")));
    std::vector<std::int16_t> samples(rate / 60);
    for ([[maybe_unused]] auto each : state) {
        Mixer mixer = playing;
        mixer.fill(samples);
        benchmark::DoNotOptimize(samples.data());
    }
}
BENCHMARK(mixOneFrame)->Arg(0)->Arg(Mixer::mostVoices)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace understudy
