#pragma once

#include "core/model/geometry.h"

#include <cmath>
#include <numbers>

// Geometry in real numbers, for fitting curves. Angles are in radians, clockwise from the right.
namespace understudy::curves {

using Polyline = std::vector<Spot>;

constexpr double wholeTurn = 2 * std::numbers::pi;
constexpr double degree = wholeTurn / 360;

constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
constexpr Spot operator*(Spot a, double by) { return {a.x * by, a.y * by}; }
constexpr double squared(double value) { return value * value; }
constexpr double dot(Spot a, Spot b) { return (a.x * b.x) + (a.y * b.y); }
constexpr double cross(Spot a, Spot b) { return (a.x * b.y) - (a.y * b.x); }
inline double norm(Spot a) { return std::sqrt(dot(a, a)); }
inline double angleOf(Spot a) { return std::atan2(a.y, a.x); }
inline Spot heading(double angle) { return {std::cos(angle), std::sin(angle)}; }
/// From the direction of `a` to that of `b`, the short way round.
inline double turnBetween(Spot a, Spot b) { return std::atan2(cross(a, b), dot(a, b)); }

/// `a` as so far along the unit vector `axis`, and so far to its right.
constexpr Spot seenAlong(Spot axis, Spot a) { return {dot(axis, a), cross(axis, a)}; }
/// Undoes `seenAlong`.
constexpr Spot laidAlong(Spot axis, Spot a) { return (axis * a.x) + (Spot{-axis.y, axis.x} * a.y); }

/// The square of the distance from `at` to the straight piece between two points.
inline double squaredGap(Spot at, Spot from, Spot to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double x = at.x - from.x;
    const double y = at.y - from.y;
    const double reach = (x * dx) + (y * dy);
    const double whole = (dx * dx) + (dy * dy);
    if (reach <= 0)
        return (x * x) + (y * y);
    const double share = reach < whole ? reach / whole : 1;
    return squared(x - (share * dx)) + squared(y - (share * dy));
}

inline double lengthAlong(const Polyline& line) {
    double length = 0;
    for (std::size_t index = 1; index < line.size(); ++index)
        length += norm(line[index] - line[index - 1]);
    return length;
}

/// `at(share)` for shares from 0 to 1, in so many equal steps.
template <typename At> Polyline traced(int steps, At at) {
    Polyline line;
    line.reserve(static_cast<std::size_t>(steps) + 1);
    for (int step = 0; step <= steps; ++step)
        line.push_back(at(static_cast<double>(step) / steps));
    return line;
}

} // namespace understudy::curves
