#pragma once

#include "core/model/curve.h"

#include <optional>
#include <span>

namespace understudy {

/// One way of reading a drag off the grid, with the hand's tremor taken out.
struct Smoothed {
    /// From the drag's first point. A Line has one leg. An Orbit is closed, and so is any other curve whose
    /// drag came back to its start: there and back is closed Corners. A Wave is a whole number of waves long.
    Curve curve;
    /// False if it only passes near the drag, and is no more than something to offer.
    bool fits = false;
    /// From its start to its end, clockwise from the right, from -179 to 180; 0 if it is closed. A Line's and
    /// a Wave's is a multiple of 45 or of 15 if it was close to one.
    int degrees = 0;
    /// Along the curve, in cells.
    double length = 0;
    /// For a Parabola, which always opens downward: how far its top is above its start, in cells. 0 if it
    /// only falls.
    double height = 0;
    /// Where it ends, from its start.
    Spot end;
};

/// The readings of a drag, at most one of each family: first the simplest that explains it, which always
/// fits, then the others that fit, then those that come near. None if it only trembles, or never goes a
/// quarter of a cell from its start. A path of a few points far apart is taken at its word. What is no number
/// is skipped.
std::vector<Smoothed> smooth(std::span<const Spot> drag);

/// A drag as the flight of something thrown, in cells.
struct Toss {
    /// Of its top, above its start.
    double height = 0;
    /// How far to the right of its start the top is. It is back at its first height twice as far along. 0 if
    /// the drag went straight up, or up and back down.
    double across = 0;
    /// Where the drag ends, from its start.
    Spot end;
};

/// For any drag that rises a quarter of a cell or more: an arc, half of one, straight up, or up and back
/// down.
std::optional<Toss> tossOf(std::span<const Spot> drag);

} // namespace understudy
