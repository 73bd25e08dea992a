#pragma once

#include "core/model/geometry.h"

// Arithmetic off the grid. It is all in whole numbers, so it gives the same bits on every machine.
// Angles are in degrees, clockwise from the right as the board is seen.
namespace understudy {

constexpr Fixed fixedOf(int whole) { return whole * fixedOne; }
constexpr Fixed fixedOfThousandths(int thousandths) {
    return static_cast<Fixed>(std::int64_t{thousandths} * fixedOne / 1000);
}

/// These round toward zero, so a mirrored game plays as the mirror image.
constexpr Fixed times(Fixed a, Fixed b) { return static_cast<Fixed>(std::int64_t{a} * b / fixedOne); }
constexpr Fixed over(Fixed a, Fixed b) { return static_cast<Fixed>(std::int64_t{a} * fixedOne / b); }
constexpr Point scaled(Point point, Fixed by) { return {times(point.x, by), times(point.y, by)}; }
/// How far `point` goes in the direction of `unit`.
constexpr Fixed along(Point point, Point unit) {
    return static_cast<Fixed>(((std::int64_t{point.x} * unit.x) + (std::int64_t{point.y} * unit.y)) /
                              fixedOne);
}
constexpr Point squareTo(Point point) { return {-point.y, point.x}; }
/// Turns `point` by the angle of `unit`.
constexpr Point turnedBy(Point point, Point unit) {
    return scaled(unit, point.x) + scaled(squareTo(unit), point.y);
}
/// As light is, by a mirror that `normal` is square to.
constexpr Point reflected(Point point, Point normal) {
    return point - scaled(normal, 2 * along(point, normal));
}

Fixed rootOf(std::int64_t fixed);
Fixed lengthOf(Point point);
/// Zero for zero.
Point unitOf(Point point);
Point unitOf(Cell direction);
/// The same, if it is no longer than `length`.
Point cappedAt(Point point, Fixed length);

/// The nearest point of the area, its rim included.
constexpr Point keptOn(Area area, Point point) {
    return {std::clamp(point.x, fixedOf(area.at.x), fixedOf(area.right())),
            std::clamp(point.y, fixedOf(area.at.y), fixedOf(area.bottom()))};
}

Point unitAt(Fixed degrees);
/// From just above -180 to 180; 0 for zero.
Fixed degreesOf(Point point);
/// The same angle, from just above -180 to 180.
Fixed withinHalfTurn(Fixed degrees);
/// The nearest of the eight directions; zero for zero.
Cell nearestWay(Point point);

constexpr double realOf(Fixed fixed) { return static_cast<double>(fixed) / fixedOne; }
constexpr Spot spotOf(Point point) { return {realOf(point.x), realOf(point.y)}; }
/// The nearest that can be held, which for what is no number is 0.
Fixed nearestFixed(double real);
inline Point pointOf(Spot spot) { return {nearestFixed(spot.x), nearestFixed(spot.y)}; }

} // namespace understudy
