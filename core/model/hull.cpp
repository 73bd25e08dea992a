#include "core/model/hull.h"

#include <cstdlib>

namespace understudy {
namespace {

/// Of a point from a box about the origin.
Gap gapToBox(Point point, Point half) {
    const Point beyond{std::abs(point.x) - half.x, std::abs(point.y) - half.y};
    Gap gap{std::max(beyond.x, beyond.y), beyond.x > beyond.y ? Point{fixedOne, 0} : Point{0, fixedOne}};
    if (beyond.x > 0 && beyond.y > 0)
        gap = {lengthOf(beyond), unitOf(beyond)};
    else if (beyond.x == beyond.y)
        gap.normal = unitOf(Cell{1, 1});
    gap.normal = {point.x < 0 ? -gap.normal.x : gap.normal.x, point.y < 0 ? -gap.normal.y : gap.normal.y};
    return gap;
}

/// The widest along any of their four axes.
Gap gapOfTurned(const Hull& a, const Hull& b) {
    const auto gapAlong = [&](Point axis) -> Gap {
        const Fixed apart = along(b.centre - a.centre, axis);
        return {std::abs(apart) - a.reachAlong(axis) - b.reachAlong(axis), apart < 0 ? -axis : axis};
    };
    Gap widest = gapAlong(a.axis);
    for (const Point axis : {squareTo(a.axis), b.axis, squareTo(b.axis)})
        if (const Gap gap = gapAlong(axis); gap.width > widest.width)
            widest = gap;
    return widest;
}

} // namespace

Fixed Hull::reachAlong(Point unit) const {
    return times(half.x, std::abs(along(axis, unit))) + times(half.y, std::abs(along(squareTo(axis), unit))) +
           radius;
}

Point Hull::reach() const {
    if (axis.y == 0)
        return {half.x + radius, half.y + radius};
    return {reachAlong({fixedOne, 0}), reachAlong({0, fixedOne})};
}

Area Hull::cells(Point move, Fixed margin) const {
    const Point out = reach() + Point{margin, margin};
    const Point first = centre - out + Point{std::min(move.x, 0), std::min(move.y, 0)};
    const Point last = centre + out + Point{std::max(move.x, 0) - 1, std::max(move.y, 0) - 1};
    return Area::between({first.x >> Point::fractionBits, first.y >> Point::fractionBits},
                         {last.x >> Point::fractionBits, last.y >> Point::fractionBits});
}

Gap gapOf(const Hull& a, const Hull& b) {
    if (a.axis != b.axis && !a.half.isZero() && !b.half.isZero())
        return gapOfTurned(a, b);
    const Point axis = a.half.isZero() ? b.axis : a.axis;
    const Point apart = b.centre - a.centre;
    const Gap gap = gapToBox({along(apart, axis), along(apart, squareTo(axis))}, a.half + b.half);
    return {gap.width - a.radius - b.radius, turnedBy(gap.normal, axis)};
}

// Newton's method. The gap is a convex function of the share, so no step goes past the impact.
std::optional<Impact> impactOf(const Hull& a, Point move, const Hull& b) {
    constexpr int mostSteps = 16;
    constexpr Fixed nearEnough = skin / 8;
    std::int64_t share = 0;
    for (int step = 0; step < mostSteps && share <= fixedOne; ++step) {
        const Gap gap = gapOf(a.moved(scaled(move, static_cast<Fixed>(share))), b);
        const Fixed closing = along(move, gap.normal);
        if (closing <= 0)
            return std::nullopt;
        if (gap.width <= nearEnough - skin) {
            const std::int64_t beside = share + (std::int64_t{gap.width} * fixedOne / closing);
            return Impact{static_cast<Fixed>(std::max<std::int64_t>(beside, 0)), gap.normal};
        }
        share += 1 + (std::int64_t{gap.width + skin} * fixedOne / closing);
    }
    return std::nullopt;
}

} // namespace understudy
