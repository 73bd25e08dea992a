#include "core/model/lists.h"
#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/parabola.h"
#include "learning/rules/curves/peak.h"
#include "learning/rules/smoothing.h"

namespace understudy::curves {
namespace {

/// A top that is less far to one side than this, in cells or for each cell of height, is straight above.
constexpr double leastAcross = 0.3;
constexpr double leastLean = 0.1;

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
    Spot top{bestTop.x, peakOf(hand.points, unsteadiness, best.family == Curve::Family::Corners)};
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
