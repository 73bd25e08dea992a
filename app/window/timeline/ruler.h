#pragma once

#include "learning/teaching/timeline.h"

namespace understudy {

/// The stretch of the timeline that is in view: the one place that converts between ticks and pixels.
/// It is cut into notches, each with room to draw one mark.
class Ruler {
public:
    static constexpr std::int64_t ticksPerNotch = 30;
    static constexpr double notchPixels = 24;

    /// Scrolls no further than it must to have `now` in view.
    void follow(std::int64_t now, std::int64_t end, double widthPixels);

    std::int64_t first() const { return first_; }
    std::int64_t last() const { return first_ + span_; }
    double xOf(std::int64_t tick) const;
    std::int64_t tickAt(double x) const;
    /// The middle of the notch that holds the tick.
    double notchOf(std::int64_t tick) const { return xOf(notchStart(tick) + (ticksPerNotch / 2)); }

    /// For each notch in view that has any marks, the one that says most.
    std::vector<Mark> marksInView(const Timeline& timeline, const Rulebook& rules) const;
    /// The latest of each sort in the notch at `x`, those that say most first.
    std::vector<Mark> marksAt(double x, const Timeline& timeline, const Rulebook& rules) const;

private:
    static std::int64_t notchStart(std::int64_t tick) { return tick - (tick % ticksPerNotch); }

    std::int64_t first_ = 0;
    std::int64_t span_ = 0;
};

/// Whether nothing came of it, and the maker is unlikely to have expected more: a key let go, a step on to
/// the floor, two bystanders that pass.
bool isSlight(const Mark& mark, const Rulebook& rules);

/// Of the marks in these ticks, oldest first.
std::vector<Mark> latestOfEachSort(const Timeline& timeline, std::int64_t first, std::int64_t last);

/// The mark before or after another or, with none, before or after the end of a tick.
std::optional<Mark> markBefore(const Timeline& timeline, std::int64_t tick, const std::optional<Mark>& mark);
std::optional<Mark> markAfter(const Timeline& timeline, std::int64_t tick, const std::optional<Mark>& mark);

} // namespace understudy
