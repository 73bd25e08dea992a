#pragma once

#include "learning/rules/curves/hand.h"

namespace understudy::curves {

/// The path of something thrown: `bend` times the square of the way across from `top` is the way down from
/// it.
struct Parabola {
    Spot top;
    double bend = 1;

    Spot at(double x) const { return {x, top.y + (bend * squared(x - top.x))}; }
    Spot nearestTo(Spot point) const;
    /// Above zero for a point under it.
    double gapTo(Spot point) const;
};

/// The one that passes closest, measured square to it. None if that does not open downward.
std::optional<Parabola> closestParabola(std::span<const Bead> beads);

} // namespace understudy::curves
