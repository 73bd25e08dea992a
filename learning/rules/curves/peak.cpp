#include "learning/rules/curves/peak.h"

#include "learning/rules/curves/least_squares.h"

#include <optional>

namespace understudy::curves {
namespace {

/// A guess at the highest y, and the squares by which the points disagree with it.
struct Peak {
    double y = 0;
    double error = 0;
};

double timeAt(std::size_t index, std::span<const Spot> summit) {
    return static_cast<double>(index) / static_cast<double>(summit.size() - 1);
}

/// As if the hand slowed down at the top.
Peak roundPeakOf(std::span<const Spot> summit) {
    Equations height(3);
    for (std::size_t index = 0; index < summit.size(); ++index)
        height.add({squared(timeAt(index, summit)), timeAt(index, summit), 1}, summit[index].y, 1);
    const Numbers terms = height.solve();
    const Polyline heights = traced(32, [&](double time) {
        return Spot{time, (((terms[0] * time) + terms[1]) * time) + terms[2]};
    });
    return {std::ranges::min(heights, {}, &Spot::y).y, height.errorOf(terms)};
}

/// As if it turned back at full speed at that time. None if it was not rising before and falling after.
std::optional<Peak> sharpPeakOf(std::span<const Spot> summit, double turn) {
    Equations height(3);
    for (std::size_t index = 0; index < summit.size(); ++index) {
        const double late = timeAt(index, summit) - turn;
        height.add({1, std::max(0.0, -late), std::max(0.0, late)}, summit[index].y, 1);
    }
    const Numbers terms = height.solve();
    return terms[1] > 0 && terms[2] > 0 ? std::optional(Peak{terms[0], height.errorOf(terms)}) : std::nullopt;
}

} // namespace

std::span<const Spot> summitOf(const Polyline& points, double depth) {
    const auto top = std::ranges::min_element(points, {}, &Spot::y);
    // Two in a row, since one alone may be tremor.
    const auto areBelow = [&](Spot a, Spot b) { return std::min(a.y, b.y) > top->y + depth; };
    const auto before = std::adjacent_find(std::make_reverse_iterator(top), points.rend(), areBelow);
    return {before.base(), std::adjacent_find(top, points.end(), areBelow)};
}

double peakOf(const Polyline& points, double unsteadiness, bool turnsBack) {
    const std::span<const Spot> summit = summitOf(points, 5 * unsteadiness);
    const double highest = std::ranges::min(summit, {}, &Spot::y).y;
    if (summit.size() < 4)
        return highest;
    Peak best = roundPeakOf(summit);
    constexpr int tries = 24;
    for (int turn = 3; turnsBack && turn <= tries - 3; ++turn)
        if (const std::optional<Peak> sharp = sharpPeakOf(summit, static_cast<double>(turn) / tries);
            sharp && sharp->error < best.error)
            best = *sharp;
    return std::max(highest, best.y);
}

} // namespace understudy::curves
