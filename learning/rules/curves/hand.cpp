#include "learning/rules/curves/hand.h"

#include "core/model/limits.h"

#include <limits>

namespace understudy::curves {
namespace {

constexpr std::size_t mostPoints = 2000;
constexpr std::size_t mostBeads = 120;
/// In cells. Tremor seldom leaves a circle this large.
constexpr double beadRadius = 0.35;
/// More than this is the shape itself, drawn with few points.
constexpr double mostJitter = 0.2;
/// Points in one place beyond this many are a pause, which says nothing about the shape.
constexpr double fullBead = 4;
/// The hand may hook as the button goes down or comes up.
constexpr double endWeight = 0.5;

Polyline pointsOf(std::span<const Spot> drag) {
    const auto bounded = [](double cells) {
        return std::clamp<double>(cells, -limits::dragCells, limits::dragCells);
    };
    Polyline points;
    std::optional<Spot> first;
    for (const Spot spot : drag) {
        if (!std::isfinite(spot.x) || !std::isfinite(spot.y))
            continue;
        first = first.value_or(spot);
        const Spot offset{bounded(spot.x - first->x), bounded(spot.y - first->y)};
        if (points.empty() || offset != points.back())
            points.push_back(offset);
    }
    if (points.size() <= mostPoints)
        return points;
    const auto last = static_cast<double>(points.size() - 1);
    return traced(mostPoints - 1, [&](double share) { return points[std::lround(share * last)]; });
}

double sizeOf(const Polyline& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Spot::y);
    return norm({right.x - left.x, bottom.y - top.y});
}

/// A hand leaves many points, and turns a little at each.
bool isSpelledOut(const Polyline& points) {
    constexpr std::size_t few = 4;
    constexpr double shortestSide = 0.45;
    if (points.size() <= few)
        return true;
    if (points.size() > mostBeads)
        return false;
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Spot before = points[index] - points[index - 1];
        const Spot after = points[index + 1] - points[index];
        const double turn = std::abs(turnBetween(before, after));
        const bool isCorner = turn > 44 * degree && std::min(norm(before), norm(after)) > shortestSide;
        if (!isCorner && turn > 0.02 * degree)
            return false;
    }
    return true;
}

/// From the median of the third differences, which a smooth path keeps small and a few corners do not sway.
double jitterOf(const Polyline& points) {
    constexpr double medianForUnitNoise = 5.27;
    std::vector<double> kinks;
    kinks.reserve(points.size());
    for (std::size_t index = 3; index < points.size(); ++index)
        kinks.push_back(
            norm(points[index] - points[index - 3] - ((points[index - 1] - points[index - 2]) * 3)));
    std::ranges::sort(kinks);
    return std::min(kinks.at(kinks.size() / 2) / medianForUnitNoise, mostJitter);
}

std::vector<Bead> beadsAlongSides(const Polyline& corners) {
    constexpr double aboutSoMany = 24;
    const double spacing = lengthAlong(corners) / aboutSoMany;
    std::vector<Bead> beads{{corners.front()}};
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const Spot side = corners[index] - corners[index - 1];
        const int steps = std::max(1, static_cast<int>(norm(side) / spacing));
        for (int step = 1; step <= steps; ++step)
            beads.push_back({corners[index - 1] + (side * (static_cast<double>(step) / steps))});
    }
    return beads;
}

std::vector<Bead> gathered(const Polyline& points, double radius) {
    std::vector<Bead> beads{{points.front(), endWeight}};
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        Bead& last = beads.back();
        // One point that strays and comes back has not left.
        const bool leaves =
            norm(points[index] - last.at) > radius && norm(points[index + 1] - last.at) > radius;
        if (index == 1 || leaves) {
            beads.push_back({points[index], 1, index});
        } else {
            last.weight += 1;
            last.at = last.at + ((points[index] - last.at) * (1 / last.weight));
        }
    }
    beads.push_back({points.back(), endWeight, points.size() - 1});
    return beads;
}

std::vector<Bead> beadsOf(const Polyline& points, double size) {
    double radius = std::min(beadRadius, size / 10);
    std::vector<Bead> beads = gathered(points, radius);
    while (beads.size() > mostBeads) {
        radius *= 1.3;
        beads = gathered(points, radius);
    }
    for (Bead& bead : beads)
        bead.weight = std::min(bead.weight, fullBead);
    for (const std::size_t index : {std::size_t{1}, beads.size() - 2})
        if (std::min(norm(beads[index].at), norm(beads[index].at - points.back())) < beadRadius)
            beads[index].weight = std::min(beads[index].weight, 1.0);
    return beads;
}

/// The same line, with no piece longer than `longest`.
Polyline cutUp(const Polyline& line, double longest) {
    Polyline cut{line.front()};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Spot piece = line[index] - line[index - 1];
        const int parts = 1 + static_cast<int>(norm(piece) / longest);
        for (int part = 1; part <= parts; ++part)
            cut.push_back(line[index - 1] + (piece * (static_cast<double>(part) / parts)));
    }
    return cut;
}

} // namespace

double Hand::weight() const {
    double total = 0;
    for (const Bead& bead : beads)
        total += bead.weight;
    return total;
}

std::optional<Hand> handOf(std::span<const Spot> drag) {
    Hand hand{pointsOf(drag)};
    if (std::ranges::none_of(hand.points, [](Spot point) { return norm(point) >= leastReach; }))
        return std::nullopt;
    hand.size = sizeOf(hand.points);
    hand.spelledOut = isSpelledOut(hand.points);
    hand.jitter = hand.spelledOut ? 0 : jitterOf(hand.points);
    hand.beads = hand.spelledOut ? beadsAlongSides(hand.points) : beadsOf(hand.points, hand.size);
    const double allowed = hand.spelledOut ? leastReach : std::clamp(0.45 + (0.07 * hand.size), 0.6, 1.5);
    hand.closed = norm(hand.points.back()) < std::min(allowed, hand.size / 3);
    return hand;
}

double strayFrom(const Polyline& line, const Hand& hand) {
    const double length = lengthAlong(line);
    if (!std::isfinite(length))
        return std::numeric_limits<double>::infinity();
    const Polyline cut = cutUp(line, std::max(0.5, length / 32));
    // For each piece: the least squares so far, of the ways to match the beads that end on it.
    std::vector<double> least(cut.size() - 1);
    for (const Bead& bead : hand.beads) {
        double before = least.front();
        for (std::size_t piece = 0; piece < least.size(); ++piece) {
            before = std::min(before, least[piece]);
            least[piece] = before + (bead.weight * squaredGap(bead.at, cut[piece], cut[piece + 1]));
        }
    }
    return std::sqrt(std::ranges::min(least) / hand.weight());
}

Axis axisOf(std::span<const Bead> beads) {
    double total = 0;
    Spot middle;
    for (const Bead& bead : beads) {
        total += bead.weight;
        middle = middle + ((bead.at - middle) * (bead.weight / total));
    }
    // Doubling the angles makes opposite offsets agree.
    Spot doubled;
    for (const Bead& bead : beads)
        doubled = doubled + (laidAlong(bead.at - middle, bead.at - middle) * bead.weight);
    const Spot along = heading(angleOf(doubled) / 2);
    return {middle, dot(along, beads.back().at - beads.front().at) < 0 ? along * -1 : along};
}

} // namespace understudy::curves
