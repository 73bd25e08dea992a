#include "learning/rules/snap.h"

#include "core/model/lists.h"

#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace understudy {
namespace {

/// Clockwise from the right.
constexpr std::array<Cell, 8> compass{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// A hand that stays this near to a cell has not left it, and one that ends this near has come back.
constexpr double cellReach = 0.75;

double distance(Spot a, Spot b) { return std::hypot(a.x - b.x, a.y - b.y); }
Cell nearestCell(Spot spot) {
    return {static_cast<int>(std::lround(spot.x)), static_cast<int>(std::lround(spot.y))};
}

double squaredDistanceToLine(Spot point, Spot from, Spot to) {
    const Spot along{to.x - from.x, to.y - from.y};
    const Spot off{point.x - from.x, point.y - from.y};
    const double share = std::clamp(
        ((off.x * along.x) + (off.y * along.y)) / ((along.x * along.x) + (along.y * along.y)), 0.0, 1.0);
    const Spot gap{off.x - (share * along.x), off.y - (share * along.y)};
    return (gap.x * gap.x) + (gap.y * gap.y);
}

/// Evenly spaced points, so that neither the hand's pace nor the mouse's rate has any say.
std::vector<Spot> resampled(std::span<const Spot> offsets) {
    constexpr double spacing = 0.25;
    std::vector<Spot> points{Spot{}};
    for (const Spot next : offsets) {
        const Spot last = points.back();
        const double gap = distance(last, next);
        const auto pieces = gap < spacing * 0.8 ? 0 : std::lround(gap / spacing);
        for (long piece = 1; piece <= pieces; ++piece) {
            const double share = static_cast<double>(piece) / static_cast<double>(pieces);
            points.push_back({std::lerp(last.x, next.x, share), std::lerp(last.y, next.y, share)});
        }
    }
    return points;
}

/// Finds the path of hops that lies closest to the points, charging for each hop and each turn (Viterbi).
/// At each point the path is on one hop that starts in one of the nine cells around it.
class PathFitter {
public:
    /// `turnCost` is in units of one point's squared distance from the path.
    PathFitter(std::span<const Spot> points, double turnCost)
        : points_(points), turnCost_(turnCost), cameFrom_(points.size()) {
        std::ranges::transform(points, std::back_inserter(centres_), nearestCell);
    }

    Path fit(Cell end) {
        costs_.fill(never);
        for (std::size_t way = 0; way < compass.size(); ++way)
            costs_.at(stateOf({}, way)) = 0;
        for (std::size_t point = 1; point < points_.size(); ++point)
            advanceTo(point);
        return traceBack(end);
    }

    /// After `fit`: how far a point is from the path, squared, on average.
    double tremor() const { return squaredError_ / static_cast<double>(points_.size()); }

private:
    static constexpr std::size_t states = 9 * compass.size();
    static constexpr double never = std::numeric_limits<double>::infinity();
    static constexpr double hopCost = 0.1;
    /// A path that is this far behind the best is dropped. It is more than the sharpest turn costs.
    static constexpr double beamWidth = 4;

    static std::size_t stateOf(Cell offset, std::size_t way) {
        return (static_cast<std::size_t>(((offset.y + 1) * 3) + offset.x + 1) * compass.size()) + way;
    }
    static Cell hopOf(std::size_t state) { return compass.at(state % compass.size()); }
    Cell startOf(std::size_t state, std::size_t point) const {
        const auto cell = static_cast<int>(state / compass.size());
        return centres_[point] + Cell{(cell % 3) - 1, (cell / 3) - 1};
    }

    double squaredMiss(std::size_t state, std::size_t point) const {
        const Cell start = startOf(state, point);
        return squaredDistanceToLine(points_[point], Spot::of(start), Spot::of(start + hopOf(state)));
    }

    /// Doubling back counts twice, or a spike would pay for itself wherever a line runs between two rows.
    double costOfTurn(Cell from, Cell to) const {
        if (from == to)
            return 0;
        return dot(from, to) < 0 ? 2 * turnCost_ : turnCost_;
    }

    void advanceTo(std::size_t point) {
        std::array<double, states> next{};
        next.fill(never);
        const Cell centre = centres_[point];
        const auto offer = [&](std::size_t from, Cell start, std::size_t way, double cost) {
            const Cell offset = start - centre;
            if (std::abs(offset.x) > 1 || std::abs(offset.y) > 1 || cost >= next.at(stateOf(offset, way)))
                return;
            next.at(stateOf(offset, way)) = cost;
            cameFrom_[point].at(stateOf(offset, way)) = static_cast<std::uint8_t>(from);
        };
        // Near the end nothing is dropped, so that some path is sure to finish in the right cell.
        const double hopeless =
            point + compass.size() < points_.size() ? std::ranges::min(costs_) + beamWidth : never;
        for (std::size_t from = 0; from < states; ++from) {
            if (costs_.at(from) >= hopeless)
                continue;
            const Cell start = startOf(from, point - 1);
            offer(from, start, from % compass.size(), costs_.at(from));
            for (std::size_t way = 0; way < compass.size(); ++way)
                offer(from, start + hopOf(from), way,
                      costs_.at(from) + hopCost + costOfTurn(hopOf(from), compass.at(way)));
        }
        for (std::size_t state = 0; state < states; ++state)
            costs_.at(state) = next.at(state) == never ? never : next.at(state) + squaredMiss(state, point);
    }

    Path traceBack(Cell end) {
        const std::size_t last = points_.size() - 1;
        const auto finalCost = [&](std::size_t state) {
            return startOf(state, last) + hopOf(state) == end ? costs_.at(state) : never;
        };
        std::size_t state = 0;
        for (std::size_t other = 1; other < states; ++other)
            state = finalCost(other) < finalCost(state) ? other : state;

        Path path{hopOf(state)};
        for (std::size_t point = last; point > 0; --point) {
            squaredError_ += squaredMiss(state, point);
            const std::size_t before = cameFrom_[point].at(state);
            if (startOf(before, point - 1) != startOf(state, point))
                path.push_back(hopOf(before));
            state = before;
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    std::span<const Spot> points_;
    double turnCost_;
    /// The cell nearest to each point.
    std::vector<Cell> centres_;
    double squaredError_ = 0;
    std::vector<std::array<std::uint8_t, states>> cameFrom_;
    std::array<double, states> costs_{};
};

/// A steady hand is taken at its word, down to the smallest corner. The more it trembles, the more a turn
/// must explain before it is believed.
Path likeliestPath(std::span<const Spot> points, Cell end) {
    constexpr double trustingTurn = 0.25;
    constexpr double doubtingTurn = 1.2;
    constexpr double turnPerTremor = 45;
    PathFitter trusting(points, trustingTurn);
    Path path = trusting.fit(end);
    const double turnCost = std::min(doubtingTurn, turnPerTremor * trusting.tremor());
    return turnCost <= trustingTurn ? path : PathFitter(points, turnCost).fit(end);
}

/// A long line may bow a little, as an arm does, but it has no corners.
bool isMeantStraight(const std::vector<Spot>& points, const Path& path) {
    const Spot end = Spot::of(endOf(path));
    const double slack = std::max(0.6, 0.12 * distance({}, end));
    const auto isCorner = [](Cell a, Cell b) { return dot(a, b) <= 0; };
    return end != Spot{} && std::adjacent_find(path.begin(), path.end(), isCorner) == path.end() &&
           allOf(points, [&](Spot point) { return squaredDistanceToLine(point, {}, end) <= slack * slack; });
}

/// A line at an odd angle keeps its own path, but one close to a compass direction is that direction.
Snapped straightened(Path path, Spot handEnd) {
    constexpr double eighth = std::numbers::pi / 4;
    const double eighths = std::atan2(handEnd.y, handEnd.x) / eighth;
    const Cell direction = compass.at(static_cast<std::size_t>(std::lround(eighths) + 8) % compass.size());
    const double closeDegrees = direction.isDiagonal() ? 10 : 16;
    if (std::abs(eighths - std::round(eighths)) * 45 <= closeDegrees) {
        const double hops =
            ((handEnd.x * direction.x) + (handEnd.y * direction.y)) / dot(direction, direction);
        path.assign(static_cast<std::size_t>(std::max(1L, std::lround(hops))), direction);
    }
    return {std::move(path), direction};
}

} // namespace

Snapped snapToGrid(std::span<const Spot> offsets) {
    const auto isNearStart = [](Spot spot) {
        return std::max(std::abs(spot.x), std::abs(spot.y)) < cellReach;
    };
    if (offsets.empty() || (nearestCell(offsets.back()).isZero() && allOf(offsets, isNearStart)))
        return {};
    std::vector<Spot> points = resampled(offsets);
    const bool wentFar = anyOf(offsets, [](Spot spot) { return distance({}, spot) > 2; });
    const bool cameBack = wentFar && distance({}, offsets.back()) < cellReach;
    const Cell end = cameBack ? Cell{} : nearestCell(offsets.back());
    points.push_back(Spot::of(end));

    Path path = likeliestPath(points, end);
    if (isUniform(path))
        return {path, path.front()};
    if (!isMeantStraight(points, path))
        return {std::move(path), {}};
    if (end.x == 0 || end.y == 0 || std::abs(end.x) == std::abs(end.y))
        return straightened(std::move(path), Spot::of(end));
    return straightened(std::move(path), offsets.back());
}

double lengthOf(std::span<const Spot> line) {
    double length = 0;
    for (std::size_t point = 1; point < line.size(); ++point)
        length += distance(line[point - 1], line[point]);
    return length;
}

bool isUniform(const Path& path) {
    return allOf(path, [&](Cell hop) { return hop == path.front(); });
}

Cell endOf(const Path& path) { return std::accumulate(path.begin(), path.end(), Cell{}); }

} // namespace understudy
