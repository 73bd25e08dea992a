#include "core/model/lists.h"
#include "learning/rules/curves/fit.h"

namespace understudy::curves {
namespace {

using Family = Curve::Family;

/// What each number that a curve may choose costs it.
constexpr double pricePerFreedom = 2.5;
/// Points that are close together stray together, so more than this many tell no more.
constexpr double mostEvidence = 24;
/// More than this is no tremor, whatever the best curve leaves.
constexpr double mostTremor = 0.3;

double evidenceIn(const Hand& hand) { return std::min(hand.weight(), mostEvidence); }

/// The mean square of the strays that no smooth curve takes up.
double tremorIn(const std::vector<Fit>& all, const Hand& hand) {
    const auto beads = static_cast<double>(hand.beads.size());
    double least = squared(mostTremor);
    for (const Fit& fit : all)
        least = std::min(least, squared(fit.stray) * beads / std::max(beads / 3, beads - fit.freedom));
    return least;
}

double priceOf(const Fit& fit, const Hand& hand) {
    // The top of a circle is all but a parabola, and people throw things more than they swing them.
    const double favour = fit.family == Family::Parabola ? 3 : 0;
    const double scorn = fit.family == Family::Spline ? 4 : 0;
    return curves::priceOf(fit.stray, fit.freedom, hand) - favour + scorn;
}

/// Tremor goes to both sides of a line, so a much smaller bulge to one side is meant.
bool bulges(const Fit& line, const std::vector<Fit>& all, const Hand& hand) {
    return anyOf(all, [&](const Fit& fit) {
        const double allowed = 0.07 + (0.012 * hand.size) + (0.3 * fit.stray);
        return (fit.family == Family::Arc || fit.family == Family::Parabola) &&
               squared(line.stray) > squared(fit.stray) + squared(allowed);
    });
}

bool isMeantStraight(const Fit& line, const std::vector<Fit>& all, const Hand& hand) {
    // A few shaky points are no proof of any other shape, however well one fits them.
    if (!hand.spelledOut)
        return (explains(line, all, hand) && !bulges(line, all, hand)) ||
               line.stray < 1.3 * hand.jitter * std::min(1.0, 12 / hand.weight());
    return line.stray < 0.2 && allOf(hand.points, [&](Spot point) {
               return squaredGap(point, {}, hand.points.back()) < squared(0.4);
           });
}

} // namespace

double priceOf(double stray, int freedom, const Hand& hand) {
    // No hand is steadier than this, so a curve that comes closer has gained nothing.
    const auto beads = static_cast<double>(hand.beads.size());
    const double steadiest =
        std::max(0.04 + (0.006 * hand.size), 0.8 * hand.jitter * std::sqrt(beads / hand.weight()));
    // With few beads, any curve with numbers to spare comes close.
    const double luck = 2 * freedom * freedom / std::max(1.0, beads - freedom + 2);
    return (evidenceIn(hand) * std::log(squared(stray) + squared(steadiest))) + (pricePerFreedom * freedom) +
           luck;
}

bool explains(const Fit& fit, const std::vector<Fit>& all, const Hand& hand) {
    // An arm swings from the elbow, so the longer a line, the more it bows.
    const double sloppiness = fit.family == Family::Line
                                  ? std::min(0.13 + (0.012 * hand.size), 0.16 * hand.size)
                                  : 0.12 + (0.012 * hand.size);
    return squared(fit.stray) <= tremorIn(all, hand) + squared(sloppiness);
}

double neatAngleOf(Spot move, const Hand& hand) {
    const double angle = angleOf(move);
    const double aim = hand.spelledOut ? 0 : std::min(std::atan2(0.3, norm(move)), 12 * degree);
    const double shake = std::atan2(3.5 * hand.jitter, norm(move));
    for (const auto& [step, reach] :
         {std::pair(45 * degree, std::max({5.5 * degree, aim, shake})), std::pair(15 * degree, 3 * degree)})
        if (const double off = std::remainder(angle, step); std::abs(off) <= reach)
            return angle - off;
    return angle;
}

std::vector<Fit> rankedFits(const Hand& hand) {
    std::vector<Fit> all{lineThrough(hand), splineThrough(hand)};
    for (const auto through : {cornersThrough, arcThrough, orbitThrough, parabolaThrough, waveThrough})
        if (std::optional<Fit> fit = through(hand))
            all.push_back(std::move(*fit));
    for (Fit& fit : all)
        fit.stray = strayFrom(fit.line, hand);
    std::erase_if(all, [](const Fit& fit) { return !std::isfinite(fit.stray); });
    const bool isStraight = isMeantStraight(all.front(), all, hand);
    std::ranges::stable_sort(all, {}, [&](const Fit& fit) { return priceOf(fit, hand); });

    const auto isFirst = [&](const Fit& fit) {
        if (isStraight)
            return fit.family == Family::Line;
        if (hand.spelledOut)
            return fit.family == Family::Corners;
        return fit.family == Family::Spline || (fit.family != Family::Line && explains(fit, all, hand));
    };
    if (const auto first = std::ranges::find_if(all, isFirst); first != all.end())
        std::rotate(all.begin(), first, first + 1);
    return all;
}

} // namespace understudy::curves
