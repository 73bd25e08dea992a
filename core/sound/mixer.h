#pragma once

#include "core/model/shared.h"
#include "core/sound/effects.h"

#include <cstdint>

namespace understudy {

/// Adds up the sounds that are playing. However many are asked for, it stays pleasant.
class Mixer {
public:
    /// One more than this takes the place of the oldest.
    static constexpr std::size_t mostVoices = 4;

    explicit Mixer(int samplesPerSecond) : samplesPerSecond_(samplesPerSecond) {}

    /// A wave that is playing already begins again, unless it has only just begun.
    void play(const Shared<Wave>& wave);
    void hush() { voices_.clear(); }
    bool isSilent() const { return voices_.empty(); }
    /// Gives the next samples, of one channel.
    void fill(std::span<std::int16_t> samples);

private:
    struct Voice {
        Shared<Wave> wave;
        /// In the wave's own samples.
        double at = 0;

        bool isOver() const { return at + 1 >= static_cast<double>(wave->samples.size()); }
    };

    float nextOf(Voice& voice) const;

    int samplesPerSecond_;
    /// Oldest first.
    std::vector<Voice> voices_;
};

} // namespace understudy
