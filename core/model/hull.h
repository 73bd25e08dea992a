#pragma once

#include "core/model/fixed.h"

#include <optional>

namespace understudy {

/// The room that a thing takes up: a box, with `radius` added all round. A circle's box has no size.
struct Hull {
    Point centre;
    /// Half the box's width and height.
    Point half;
    Fixed radius = 0;
    /// The unit vector along its width.
    Point axis{fixedOne, 0};

    static constexpr Hull of(Area area) {
        const Point half{area.size.width * fixedOne / 2, area.size.height * fixedOne / 2};
        return {Point::of(area.at) + half, half};
    }

    constexpr Hull moved(Point by) const { return {centre + by, half, radius, axis}; }
    /// How far it extends from its centre in the direction of `unit`.
    Fixed reachAlong(Point unit) const;
    /// The same, across and down.
    Point reach() const;
    /// The cells that it is over at any time while it makes the move, and those within `margin` of it.
    Area cells(Point move = {}, Fixed margin = 0) const;
};

/// Hulls overlap only if they do so by more than this, so one slides along another, and past its seams.
constexpr Fixed skin = fixedOne / 256;

struct Gap {
    /// Below zero by as much as they overlap.
    Fixed width = 0;
    /// The unit vector across it, from the first to the second.
    Point normal;
};

/// Exact if the two are turned alike or one is a circle. Otherwise it can be too narrow between two corners.
Gap gapOf(const Hull& a, const Hull& b);
inline bool overlap(const Hull& a, const Hull& b) { return gapOf(a, b).width < -skin; }

struct Impact {
    /// The share of the move after which they are side by side, from 0 to 1.
    Fixed share = 0;
    Point normal;
};

/// Where `a` first runs into `b` in making the move. If they overlap already, that is at once, unless it is
/// on its way out.
std::optional<Impact> impactOf(const Hull& a, Point move, const Hull& b);

} // namespace understudy
