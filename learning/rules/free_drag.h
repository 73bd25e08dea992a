#pragma once

#include "core/model/action.h"
#include "learning/rules/smoothing.h"

namespace understudy {

/// What a hand meant, off the grid.
struct FreeDrag {
    /// Simplest first. None if the hand never left its cell.
    std::vector<Smoothed> curves;
    /// If it rises, or drops as something thrown does.
    std::optional<Toss> toss;
    /// If it is straight, or bows no more than an arm does: the way that it points, as a unit vector.
    Point roughWay;

    bool isStop() const { return curves.empty(); }
    // These are not for a stop.
    const Smoothed& simplest() const { return curves.front(); }
    bool is(Curve::Family family) const { return simplest().curve.family == family; }
    bool isClosed() const { return simplest().end == Spot{}; }
    /// It goes up once and comes down once, or does only one of the two, and never turns back.
    bool isArch() const;
};

/// It is measured from the first point.
FreeDrag freeDragOf(std::span<const Spot> path);
/// The same drag, taken to be a straight line in the direction of `unit`.
FreeDrag straightened(FreeDrag drag, Point unit);
/// One after another, as one. None of them is a stop.
FreeDrag joined(std::span<const FreeDrag> drags);

/// The corners of a curve, from where it starts.
std::vector<Spot> cornersOf(const Curve& curve, Spot start = {});
/// The furthest apart that two travellers get, who set off together and finish together.
double strayBetween(const Curve& a, const Curve& b);

/// From 0 to 180.
double degreesBetween(Point a, Point b);
/// Whether `way` leaves the surface that `normal` points to. Nobody sees at what angle a corner was hit, so
/// leaving either of its faces will do.
bool leadsAway(Point way, Point normal);
/// To the nearest degree.
Way fixedWayOf(Point direction);
/// Of a fixed way, as a unit vector.
Point exactWayOf(Cell direction, int slant);

} // namespace understudy
