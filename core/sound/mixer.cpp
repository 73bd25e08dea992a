#include "core/sound/mixer.h"

#include "core/model/lists.h"

#include <cmath>
#include <limits>

namespace understudy {

void Mixer::play(const Shared<Wave>& wave) {
    // A sound that began again in every tick would be a buzz.
    constexpr double shortestSeconds = 0.06;
    const auto isIt = [&](const Voice& voice) { return voice.wave.get() == wave.get(); };
    const Voice* playing = findIf(voices_, isIt);
    if (wave->samples.empty() ||
        (playing != nullptr && playing->at < shortestSeconds * wave->samplesPerSecond))
        return;
    std::erase_if(voices_, isIt);
    if (voices_.size() == mostVoices)
        voices_.erase(voices_.begin());
    voices_.push_back({wave});
}

float Mixer::nextOf(Voice& voice) const {
    if (voice.isOver())
        return 0;
    const std::vector<float>& samples = voice.wave->samples;
    const auto whole = static_cast<std::size_t>(voice.at);
    const auto between = static_cast<float>(voice.at - static_cast<double>(whole));
    voice.at += static_cast<double>(voice.wave->samplesPerSecond) / samplesPerSecond_;
    return std::lerp(samples[whole], samples[whole + 1], between);
}

void Mixer::fill(std::span<std::int16_t> samples) {
    // A sum that is too loud is rounded off, where cutting it off would crackle.
    constexpr float ceiling = 0.7F;
    for (std::int16_t& sample : samples) {
        float sum = 0;
        for (Voice& voice : voices_)
            sum += nextOf(voice);
        sample = static_cast<std::int16_t>(ceiling * std::tanh(sum / ceiling) *
                                           std::numeric_limits<std::int16_t>::max());
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.isOver(); });
}

} // namespace understudy
