#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace understudy {

/// One channel of sound, with samples from -1 to 1.
struct Wave {
    int samplesPerSecond = 0;
    std::vector<float> samples;
};

/// The sounds that every game has, in the order in which they are offered.
std::span<const std::string_view> effectNames();

/// Makes one of them. With any other name it has no samples.
Wave synthesise(std::string_view name);

} // namespace understudy
