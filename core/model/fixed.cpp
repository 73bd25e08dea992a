#include "core/model/fixed.h"

#include <cmath>

namespace understudy {
namespace {

constexpr int fineBits = 30;
constexpr std::int64_t fineOne = std::int64_t{1} << fineBits;
constexpr Fixed quarterTurn = fixedOf(90);
/// Pi / 180, with 36 bits after the point.
constexpr std::int64_t radiansPerDegree = 1'199'381'129;

/// Taylor's series, for up to a quarter turn.
Fixed sineOf(Fixed degrees) {
    const std::int64_t radians = (degrees * radiansPerDegree) >> (36 + Point::fractionBits - fineBits);
    const std::int64_t square = (radians * radians) >> fineBits;
    std::int64_t sum = fineOne;
    // Spelled out, each division is by a constant, which takes a tenth of the time.
    const auto addTerm = [&](int divisor) { sum = fineOne - (((sum * square) >> fineBits) / divisor); };
    addTerm(10 * 11);
    addTerm(8 * 9);
    addTerm(6 * 7);
    addTerm(4 * 5);
    addTerm(2 * 3);
    constexpr int surplus = (2 * fineBits) - Point::fractionBits;
    return static_cast<Fixed>(((sum * radians) + (std::int64_t{1} << (surplus - 1))) >> surplus);
}

/// For a slope from 0 to 1. Each round turns back by the sine of what is left, which cubes the error.
Fixed degreesOfSlope(Point point) {
    constexpr Fixed degreesPerRadian = 3'754'936;
    const Point unit = unitOf(point);
    Fixed degrees = 0;
    for (int round = 0; round < 3; ++round)
        degrees += times(along(unit, squareTo(unitAt(degrees))), degreesPerRadian);
    return degrees;
}

/// A square root is exactly rounded wherever doubles are IEEE 754's.
Fixed wholeRootOf(std::int64_t number) {
    return static_cast<Fixed>(std::lround(std::sqrt(static_cast<double>(number))));
}

} // namespace

Fixed rootOf(std::int64_t fixed) { return wholeRootOf(fixed * fixedOne); }

Fixed lengthOf(Point point) {
    return wholeRootOf((std::int64_t{point.x} * point.x) + (std::int64_t{point.y} * point.y));
}

Point unitOf(Point point) {
    if (point.x == 0 || point.y == 0)
        return Point::of({std::clamp(point.x, -1, 1), std::clamp(point.y, -1, 1)});
    // A short one has too few digits for its length to be exact.
    while (std::max(std::abs(point.x), std::abs(point.y)) < fixedOne)
        point = {point.x * 256, point.y * 256};
    const Fixed length = lengthOf(point);
    return {over(point.x, length), over(point.y, length)};
}

Point unitOf(Cell direction) { return unitOf(Point::of(direction)); }

Point cappedAt(Point point, Fixed length) {
    return lengthOf(point) > length ? scaled(unitOf(point), length) : point;
}

Fixed withinHalfTurn(Fixed degrees) {
    constexpr Fixed turn = 4 * quarterTurn;
    degrees %= turn;
    if (degrees > turn / 2)
        return degrees - turn;
    return degrees <= -turn / 2 ? degrees + turn : degrees;
}

Point unitAt(Fixed degrees) {
    degrees = withinHalfTurn(degrees);
    const bool leftward = std::abs(degrees) > quarterTurn;
    const Fixed acute = leftward ? (2 * quarterTurn) - std::abs(degrees) : std::abs(degrees);
    const Point unit{sineOf(quarterTurn - acute), sineOf(acute)};
    return {leftward ? -unit.x : unit.x, degrees < 0 ? -unit.y : unit.y};
}

Fixed degreesOf(Point point) {
    const Fixed across = std::abs(point.x);
    const Fixed down = std::abs(point.y);
    Fixed acute = quarterTurn / 2;
    if (down == 0 || across == 0)
        acute = down == 0 ? 0 : quarterTurn;
    else if (down < across)
        acute = degreesOfSlope({across, down});
    else if (down > across)
        acute = quarterTurn - degreesOfSlope({down, across});
    const Fixed degrees = point.x < 0 ? (2 * quarterTurn) - acute : acute;
    return point.y < 0 ? -degrees : degrees;
}

Cell nearestWay(Point point) {
    constexpr Fixed slopeBetweenWays = 27'146;
    const auto part = [](Fixed own, Fixed other) {
        if (std::abs(own) <= times(std::abs(other), slopeBetweenWays))
            return 0;
        return own < 0 ? -1 : 1;
    };
    return {part(point.x, point.y), part(point.y, point.x)};
}

Fixed nearestFixed(double real) {
    constexpr double most = 16'000;
    return std::isnan(real) ? 0 : static_cast<Fixed>(std::lround(std::clamp(real, -most, most) * fixedOne));
}

} // namespace understudy
