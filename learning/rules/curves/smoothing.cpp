#include "learning/rules/smoothing.h"

#include "core/model/fixed.h"
#include "core/model/limits.h"
#include "learning/rules/curves/fit.h"

#include <utility>

namespace understudy::curves {
namespace {

/// In cells: under a pixel, as boards are usually seen.
constexpr double finestDetail = 0.015;
constexpr std::size_t mostLegs = 160;
/// A curve's points lie on a lattice this fine, which a file can hold exactly.
constexpr double latticePerCell = 256;

/// Keeps the points that it takes to stay within `detail` of the line, by the method of Douglas and Peucker.
Polyline thinned(const Polyline& line, double detail) {
    Polyline kept{line.front()};
    std::size_t first = 0;
    for (std::vector<std::size_t> lasts{line.size() - 1}; !lasts.empty();) {
        std::size_t worst = first;
        double widest = squared(detail);
        for (std::size_t index = first + 1; index < lasts.back(); ++index)
            if (const double gap = squaredGap(line[index], line[first], line[lasts.back()]); gap > widest) {
                widest = gap;
                worst = index;
            }
        if (worst != first) {
            lasts.push_back(worst);
        } else {
            first = lasts.back();
            kept.push_back(line[first]);
            lasts.pop_back();
        }
    }
    return kept;
}

/// What was meant, from (0, 0), and back to there if it is closed.
Polyline courseOf(const Fit& fit) {
    Polyline line = fit.meant.empty() ? fit.line : fit.meant;
    const Spot start = line.front();
    const Spot gap = fit.closed ? line.back() - start : Spot{};
    // Only the last corner may move; a smooth curve eases in all the way round.
    const bool eases = fit.family != Curve::Family::Corners;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(line.size() - 1);
        line[index] = line[index] - start - (gap * (eases ? share : std::floor(share)));
    }
    return line;
}

std::vector<Point> legsAlong(const Polyline& course) {
    double detail = finestDetail;
    Polyline line = thinned(course, detail);
    while (line.size() > mostLegs + 1) {
        detail *= 1.5;
        line = thinned(course, detail);
    }
    const auto onLattice = [](double cells) {
        const double bounded = std::clamp<double>(cells, -limits::dragCells, limits::dragCells);
        return nearestFixed(std::round(bounded * latticePerCell) / latticePerCell);
    };
    std::vector<Point> legs;
    Point at;
    for (const Spot spot : line)
        if (const Point next{onLattice(spot.x), onLattice(spot.y)}; next != at)
            legs.push_back(next - std::exchange(at, next));
    return legs;
}

Smoothed readingOf(const Fit& fit) {
    const Polyline course = courseOf(fit);
    Smoothed reading{{fit.family, legsAlong(course)}};
    for (const Point leg : reading.curve.legs) {
        reading.end = reading.end + spotOf(leg);
        reading.length += norm(spotOf(leg));
    }
    const int degrees = fit.closed ? 0 : static_cast<int>(std::lround(angleOf(course.back()) / degree));
    reading.degrees = degrees == -180 ? 180 : degrees;
    if (fit.family == Curve::Family::Parabola)
        reading.height = std::abs(std::ranges::min(course, {}, &Spot::y).y);
    return reading;
}

/// Whether the maker could take it for what they drew, tidied up.
bool comesNear(const Fit& fit, const Hand& hand) { return fit.stray < 0.2 + (0.08 * hand.size); }

std::vector<Smoothed> readingsOf(const Hand& hand) {
    const std::vector<Fit> fits = rankedFits(hand);
    // The hand only trembled.
    if (lengthAlong(fits.front().line) < leastReach)
        return {};
    std::vector<Smoothed> readings;
    for (const Fit& fit : fits) {
        Smoothed reading = readingOf(fit);
        reading.fits = readings.empty() || explains(fit, fits, hand);
        const bool isOnlyALine = fit.family != Curve::Family::Line && reading.curve.legs.size() < 2;
        const bool isWorthOffering = !isOnlyALine && (reading.fits || comesNear(fit, hand));
        if (!reading.curve.legs.empty() && (readings.empty() || isWorthOffering))
            readings.push_back(std::move(reading));
    }
    std::ranges::stable_partition(readings, &Smoothed::fits);
    return readings;
}

} // namespace
} // namespace understudy::curves

namespace understudy {

std::vector<Smoothed> smooth(std::span<const Spot> drag) {
    const std::optional<curves::Hand> hand = curves::handOf(drag);
    return hand ? curves::readingsOf(*hand) : std::vector<Smoothed>();
}

} // namespace understudy
