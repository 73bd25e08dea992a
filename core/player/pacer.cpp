#include "core/player/pacer.h"

#include "core/model/kind.h"

namespace understudy {

int Pacer::advance(std::chrono::microseconds elapsed) {
    constexpr std::chrono::microseconds longestFrame = std::chrono::milliseconds(100);
    const std::chrono::duration<double> seconds =
        std::clamp(elapsed, std::chrono::microseconds(0), longestFrame);
    owedTicks_ += seconds.count() * ticksPerSecond * rate_;
    const int due = static_cast<int>(owedTicks_);
    owedTicks_ -= due;
    return due;
}

} // namespace understudy
