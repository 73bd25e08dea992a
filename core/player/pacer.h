#pragma once

#include <chrono>

namespace understudy {

/// Turns the time between frames into whole ticks, so that a game's pace is the same on any display.
class Pacer {
public:
    /// The ticks that are now due. After a stall, the time that was lost is dropped, not rushed through.
    int advance(std::chrono::microseconds elapsed);
    /// How much of the next tick has passed, from 0 to 1.
    double glide() const { return owedTicks_; }
    /// 1 is real time; 0.25 is slow motion.
    void setRate(double rate) { rate_ = rate; }

private:
    double rate_ = 1;
    double owedTicks_ = 0;
};

} // namespace understudy
