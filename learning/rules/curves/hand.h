#pragma once

#include "learning/rules/curves/plane.h"

#include <optional>
#include <span>

namespace understudy::curves {

/// In cells. A smaller move is no move.
constexpr double leastReach = 0.25;

/// The middle of a short stretch of a drag.
struct Bead {
    Spot at;
    /// How much it counts: more for more points, but little more for a pause.
    double weight = 1;
    /// The first of its points, unless the drag is spelled out.
    std::size_t first = 0;
};

/// A drag, made ready for fitting. It is counted from its first point.
struct Hand {
    /// Every point that was given, or an even share of them if they were very many.
    Polyline points;
    /// From 2 to about 120, in order. The first and the last are the drag's own ends.
    std::vector<Bead> beads;
    /// The diagonal of the box round it.
    double size = 0;
    /// How much each point strays by itself, as a standard deviation on each axis.
    double jitter = 0;
    /// It came back to where it started.
    bool closed = false;
    /// Its points are corners, as someone wrote or keyed them. The beads then lie along the sides.
    bool spelledOut = false;

    double weight() const;
};

/// None if the drag stays within `leastReach` of its start.
std::optional<Hand> handOf(std::span<const Spot> drag);

/// The root mean square of the beads' distances from a line, which they must follow in order.
double strayFrom(const Polyline& line, const Hand& hand);

/// A straight line without end.
struct Axis {
    Spot middle;
    /// A unit vector.
    Spot along;

    Spot nearestTo(Spot at) const { return middle + (along * dot(at - middle, along)); }
};

/// The one that passes closest to the beads, pointing from the first toward the last.
Axis axisOf(std::span<const Bead> beads);

} // namespace understudy::curves
