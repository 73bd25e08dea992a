#pragma once

#include "core/model/geometry.h"

namespace understudy {

/// A way through the world off the grid, from wherever its traveller is.
struct Curve {
    /// What it was read as, simplest first. This gives it its words, and makes no difference to play.
    enum class Family : std::uint8_t { Line, Corners, Arc, Orbit, Parabola, Wave, Spline };

    Family family = Family::Line;
    /// Straight moves, one after another: at least one, and none of them zero. Those of a closed curve add up
    /// to exactly zero.
    std::vector<Point> legs;

    friend bool operator==(const Curve&, const Curve&) = default;
};

/// The points that the pointer went through while the player drew. (0.5, 0.5) is the middle of the first
/// cell.
using Line = std::vector<Point>;

} // namespace understudy
