#include "core/model/lists.h"
#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/least_squares.h"
#include "learning/rules/curves/parabola.h"
#include "learning/rules/smoothing.h"

namespace understudy::curves {
namespace {

/// A top that is less far to one side than this, in cells or for each cell of height, is straight above.
constexpr double leastAcross = 0.3;
constexpr double leastLean = 0.1;

/// The points on either side of the highest, until they are `depth` below it.
std::span<const Spot> summitOf(const Polyline& points, double depth) {
    const auto top = std::ranges::min_element(points, {}, &Spot::y);
    // Two in a row, since one alone may be tremor.
    const auto areBelow = [&](Spot a, Spot b) { return std::min(a.y, b.y) > top->y + depth; };
    const auto before = std::adjacent_find(std::make_reverse_iterator(top), points.rend(), areBelow);
    return {before.base(), std::adjacent_find(top, points.end(), areBelow)};
}

/// A hand's arch is no exact parabola, so only its upper part is asked where the top is.
std::optional<Spot> topOfArch(const Hand& hand, double roughHeight) {
    constexpr double startWeight = 3;
    constexpr std::size_t fewestPoints = 7;
    std::span<const Spot> summit = summitOf(hand.points, 1.6 + (0.25 * roughHeight));
    if (summit.size() < fewestPoints)
        summit = hand.points;
    std::vector<Bead> beads;
    beads.reserve(summit.size());
    for (const Spot point : summit) {
        const bool isAtAnEnd = std::min(norm(point), norm(point - hand.points.back())) < 0.35;
        beads.push_back({point, isAtAnEnd ? 0.3 : 1});
    }
    if (summit.data() == hand.points.data())
        beads.front().weight = startWeight;
    const std::optional<Parabola> parabola = closestParabola(beads);
    if (!parabola)
        return std::nullopt;
    const Spot end = parabola->nearestTo(summit.back());
    const bool getsThere = (parabola->top.x - summit.front().x) * (end.x - parabola->top.x) > 0;
    return getsThere ? parabola->top : end;
}

/// A guess at the highest y, and the squares by which the points disagree with it.
struct Peak {
    double y = 0;
    double error = 0;
};

double timeAt(std::size_t index, std::span<const Spot> summit) {
    return static_cast<double>(index) / static_cast<double>(summit.size() - 1);
}

/// As if the hand slowed down at the top.
Peak roundPeakOf(std::span<const Spot> summit) {
    Equations height(3);
    for (std::size_t index = 0; index < summit.size(); ++index)
        height.add({squared(timeAt(index, summit)), timeAt(index, summit), 1}, summit[index].y, 1);
    const Numbers terms = height.solve();
    const Polyline heights = traced(32, [&](double time) {
        return Spot{time, (((terms[0] * time) + terms[1]) * time) + terms[2]};
    });
    return {std::ranges::min(heights, {}, &Spot::y).y, height.errorOf(terms)};
}

/// As if it turned back at full speed at that time. None if it was not rising before and falling after.
std::optional<Peak> sharpPeakOf(std::span<const Spot> summit, double turn) {
    Equations height(3);
    for (std::size_t index = 0; index < summit.size(); ++index) {
        const double late = timeAt(index, summit) - turn;
        height.add({1, std::max(0.0, -late), std::max(0.0, late)}, summit[index].y, 1);
    }
    const Numbers terms = height.solve();
    return terms[1] > 0 && terms[2] > 0 ? std::optional(Peak{terms[0], height.errorOf(terms)}) : std::nullopt;
}

/// For a drag that is no arch: the highest y of the hand, going by the order of its points.
double peakOf(const Hand& hand, double unsteadiness, bool turnsBack) {
    const std::span<const Spot> summit = summitOf(hand.points, 5 * unsteadiness);
    const double highest = std::ranges::min(summit, {}, &Spot::y).y;
    if (summit.size() < 4)
        return highest;
    Peak best = roundPeakOf(summit);
    constexpr int tries = 24;
    for (int turn = 3; turnsBack && turn <= tries - 3; ++turn)
        if (const std::optional<Peak> sharp = sharpPeakOf(summit, static_cast<double>(turn) / tries);
            sharp && sharp->error < best.error)
            best = *sharp;
    return std::max(highest, best.y);
}

/// Whether a round top explains it about as well as a pointed or a flat one.
bool isArched(const std::vector<Fit>& fits, const Hand& hand) {
    const Fit& best = fits.front();
    if (best.family != Curve::Family::Line && best.family != Curve::Family::Corners)
        return true;
    return best.family == Curve::Family::Corners && !hand.spelledOut && anyOf(fits, [&](const Fit& fit) {
               return fit.family == Curve::Family::Parabola && fit.stray < (1.5 * best.stray) + 0.02;
           });
}

std::optional<Toss> tossBy(const Hand& hand) {
    const double roughHeight = -std::ranges::min(hand.points, {}, &Spot::y).y;
    if (roughHeight < leastReach)
        return std::nullopt;
    const std::vector<Fit> fits = rankedFits(hand);
    const Fit& best = fits.front();
    const Spot bestTop = std::ranges::min(best.line, {}, &Spot::y);
    const double unsteadiness = hand.spelledOut ? 0 : std::max(hand.jitter, best.stray);
    Spot top{bestTop.x, peakOf(hand, unsteadiness, best.family == Curve::Family::Corners)};
    if (const std::optional<Spot> arch = isArched(fits, hand) ? topOfArch(hand, roughHeight) : std::nullopt;
        arch && std::abs(arch->y - top.y) < 0.1 + (3 * std::min(unsteadiness, 0.2)) + (0.1 * roughHeight))
        top = *arch;
    if (-top.y < leastReach)
        return std::nullopt;
    const bool isUpright = std::abs(top.x) < std::max(leastAcross, leastLean * -top.y);
    return Toss{-top.y, isUpright ? 0 : top.x, best.line.back()};
}

} // namespace
} // namespace understudy::curves

namespace understudy {

std::optional<Toss> tossOf(std::span<const Spot> drag) {
    const std::optional<curves::Hand> hand = curves::handOf(drag);
    return hand ? curves::tossBy(*hand) : std::nullopt;
}

} // namespace understudy
