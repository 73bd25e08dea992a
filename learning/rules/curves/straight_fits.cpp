#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/least_squares.h"
#include "learning/rules/curves/peak.h"

#include <limits>

namespace understudy::curves {
namespace {

constexpr std::size_t mostSides = 16;
constexpr double gentlestCorner = 28 * degree;
constexpr double shortestSide = 0.7;
constexpr double never = std::numeric_limits<double>::infinity();

/// The weighted squares by which the beads stray from one side, going back along it included.
double squaresOffSide(std::span<const Bead> beads) {
    constexpr double tremor = 0.3;
    const Axis axis = axisOf(beads);
    double squares = 0;
    double furthest = -never;
    for (const Bead& bead : beads) {
        const Spot seen = seenAlong(axis.along, bead.at - axis.middle);
        furthest = std::max(furthest, seen.x);
        squares += bead.weight * (squared(seen.y) + squared(std::max(0.0, furthest - seen.x - tremor)));
    }
    return squares;
}

/// The best ways to divide the beads into sides, by dynamic programming. Two sides share their corner's bead.
class Sides {
public:
    explicit Sides(const Hand& hand);

    double stray(std::size_t sides) const { return std::sqrt(best_[sides].back().squares / hand_.weight()); }
    /// With both ends.
    Polyline corners(std::size_t sides) const;

private:
    struct Division {
        double squares = never;
        std::size_t lastCorner = 0;
    };

    std::span<const Bead> beads(std::size_t first, std::size_t last) const {
        return std::span(hand_.beads).subspan(first, last - first + 1);
    }

    Spot cornerAt(std::size_t bead, const Axis& before, const Axis& after) const;

    const Hand& hand_;
    /// By the number of sides, and the bead that they end on.
    std::vector<std::vector<Division>> best_;
};

Sides::Sides(const Hand& hand) : hand_(hand), best_(mostSides + 1, std::vector<Division>(hand.beads.size())) {
    const double hopeless = squared(0.4 + (0.03 * hand.size)) * hand.weight();
    best_[0][0].squares = 0;
    for (std::size_t first = 0; first + 1 < hand.beads.size(); ++first)
        for (std::size_t last = first + 1; last < hand.beads.size(); ++last) {
            const double squares = squaresOffSide(beads(first, last));
            if (squares > hopeless)
                break;
            if (norm(hand.beads[last].at - hand.beads[first].at) < std::min(shortestSide, hand.size / 3))
                continue;
            for (std::size_t sides = 1; sides <= mostSides; ++sides)
                if (const double all = best_[sides - 1][first].squares + squares;
                    all < best_[sides][last].squares)
                    best_[sides][last] = {all, first};
        }
}

/// A hand cuts a corner, so it is where the sides would meet. A hairpin is as far out as the hand went.
Spot Sides::cornerAt(std::size_t bead, const Axis& before, const Axis& after) const {
    const double sine = cross(before.along, after.along);
    if (std::abs(sine) >= 0.4)
        return before.middle + (before.along * (cross(after.middle - before.middle, after.along) / sine));
    const Spot middle =
        (before.nearestTo(hand_.beads[bead].at) + after.nearestTo(hand_.beads[bead].at)) * 0.5;
    if (dot(before.along, after.along) > 0)
        return middle;
    constexpr std::size_t nearby = 3;
    const Spot out = heading(angleOf(before.along - after.along));
    const auto stretch =
        beads(bead - std::min(bead, nearby), std::min(bead + nearby, hand_.beads.size() - 1));
    Polyline turn(stretch.back().first - stretch.front().first + 1);
    for (std::size_t index = 0; index < turn.size(); ++index)
        turn[index].y = -dot(hand_.points[stretch.front().first + index] - middle, out);
    return middle - (out * peakOf(turn, hand_.jitter, true));
}

Polyline Sides::corners(std::size_t sides) const {
    Polyline line;
    Axis after;
    for (std::size_t last = hand_.beads.size() - 1; sides > 0; --sides) {
        const std::size_t first = best_[sides][last].lastCorner;
        const Axis side = axisOf(beads(first, last));
        line.push_back(line.empty() ? side.nearestTo(hand_.points.back()) : cornerAt(last, side, after));
        after = side;
        last = first;
    }
    line.push_back(after.nearestTo({}));
    std::ranges::reverse(line);
    return line;
}

bool hasRealCorners(const Polyline& line) {
    for (std::size_t index = 1; index + 1 < line.size(); ++index)
        if (std::abs(turnBetween(line[index] - line[index - 1], line[index + 1] - line[index])) <
            gentlestCorner)
            return false;
    return true;
}

/// Leaves out the points at which it goes straight on.
Polyline cornersAmong(const Polyline& points) {
    Polyline line{points.front()};
    for (std::size_t index = 1; index + 1 < points.size(); ++index)
        if (std::abs(turnBetween(points[index] - line.back(), points[index + 1] - points[index])) > degree)
            line.push_back(points[index]);
    line.push_back(points.back());
    return line;
}

/// A level or upright side that is close to a whole number of cells was meant to reach that cell.
double neatLengthOf(Spot side, Spot way) {
    const double length = dot(side, way);
    const bool isSquare = std::abs(way.x * way.y) < 1e-9;
    return isSquare && length > 0.5 && std::abs(length - std::round(length)) < 0.3 ? std::round(length)
                                                                                   : length;
}

/// With each side at a neat angle, and as long as it takes for a closed line to stay closed.
Polyline neatened(Polyline line, const Hand& hand) {
    if (hand.closed)
        line.back() = line.front();
    Polyline ways;
    Numbers lengths;
    Spot gap;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Spot side = line[index] - line[index - 1];
        ways.push_back(heading(neatAngleOf(side, hand)));
        lengths.push_back(neatLengthOf(side, ways.back()));
        gap = gap - (ways.back() * lengths.back());
    }
    Numbers stretch(ways.size());
    if (hand.closed) {
        Equations closing(ways.size());
        for (const Spot axis : {Spot{1, 0}, Spot{0, 1}}) {
            Numbers shares(ways.size());
            std::ranges::transform(ways, shares.begin(), [&](Spot way) { return dot(way, axis); });
            closing.add(shares, dot(gap, axis), 1);
        }
        for (std::size_t side = 0; side < ways.size(); ++side)
            closing.add({1}, 0, 1e-4, side);
        stretch = closing.solve();
    }
    Polyline neat{line.front()};
    for (std::size_t side = 0; side < ways.size(); ++side)
        neat.push_back(neat.back() + (ways[side] * (lengths[side] + stretch[side])));
    const bool isTrue = std::ranges::equal(
        neat, line, [&](Spot a, Spot b) { return norm(a - b) < 0.4 + (0.08 * hand.size); });
    return isTrue ? neat : line;
}

} // namespace

Fit lineThrough(const Hand& hand) {
    const Axis axis = axisOf(hand.beads);
    const Polyline line = hand.spelledOut ? Polyline{{}, hand.points.back()}
                                          : Polyline{axis.nearestTo({}), axis.nearestTo(hand.points.back())};
    const Spot move = line.back() - line.front();
    const Spot way = heading(neatAngleOf(move, hand));
    return {Curve::Family::Line, line, 2, {{}, way * dot(move, way)}};
}

std::optional<Fit> cornersThrough(const Hand& hand) {
    if (hand.spelledOut) {
        const Polyline line = cornersAmong(hand.points);
        if (line.size() < 3)
            return std::nullopt;
        return Fit{Curve::Family::Corners, line, 2 * static_cast<int>(line.size() - 1), {}, hand.closed};
    }
    const Sides division(hand);
    std::optional<Fit> best;
    double lowest = never;
    for (std::size_t sides = 2; sides <= mostSides; ++sides) {
        const int freedom = 2 * static_cast<int>(sides);
        const double price = priceOf(division.stray(sides), freedom, hand);
        if (price >= lowest)
            continue;
        if (Polyline line = division.corners(sides); hasRealCorners(line)) {
            lowest = price;
            best = {Curve::Family::Corners, std::move(line), freedom, {}, hand.closed};
        }
    }
    if (best)
        best->meant = neatened(best->line, hand);
    return best;
}

} // namespace understudy::curves
