#include "learning/rules/curves/parabola.h"

#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/least_squares.h"

namespace understudy::curves {
namespace {

constexpr double flattestBend = 1e-4;
/// Narrower than this, in cells, it went straight up or down.
constexpr double leastWidth = 0.8;
/// From its chord, in cells.
constexpr double leastBulge = 0.2;

/// The bend is held as its logarithm, so that it cannot change sign.
Parabola parabolaOf(const Numbers& values) {
    return {{values[0], values[1]}, std::exp(std::clamp(values[2], -20.0, 20.0))};
}

/// Measured up and down, which is near enough unless it is steep.
std::optional<Numbers> roughParabola(std::span<const Bead> beads) {
    Equations equations(3);
    for (const Bead& bead : beads)
        equations.add({squared(bead.at.x), bead.at.x, 1}, bead.at.y, bead.weight);
    const Numbers terms = equations.solve();
    if (std::isnan(terms[0]) || terms[0] < flattestBend)
        return std::nullopt;
    const double x = -terms[1] / (2 * terms[0]);
    return Numbers{x, terms[2] - (terms[0] * squared(x)), std::log(terms[0])};
}

} // namespace

Spot Parabola::nearestTo(Spot point) const {
    const double across = std::abs(point.x - top.x);
    const double down = point.y - top.y;
    // Newton's method, from beyond the root of the distance's slope, where it cannot overshoot.
    double reach = std::max(across, std::sqrt(std::max(0.0, down) / bend));
    for (int step = 0; step < 30; ++step) {
        const double linear = 1 - (2 * bend * down);
        const double cubic = 2 * squared(bend * reach);
        const double change = (((cubic + linear) * reach) - across) / std::max(1e-12, (3 * cubic) + linear);
        reach -= change;
        if (change < 1e-6)
            break;
    }
    return at(top.x + std::copysign(reach, point.x - top.x));
}

double Parabola::gapTo(Spot point) const {
    return std::copysign(norm(point - nearestTo(point)), point.y - at(point.x).y);
}

std::optional<Parabola> closestParabola(std::span<const Bead> beads) {
    const std::optional<Numbers> rough = roughParabola(beads);
    if (!rough)
        return std::nullopt;
    return parabolaOf(refined(*rough, [&](const Numbers& values) {
        const Parabola parabola = parabolaOf(values);
        Numbers errors(beads.size());
        std::ranges::transform(beads, errors.begin(), [&](const Bead& bead) {
            return std::sqrt(bead.weight) * parabola.gapTo(bead.at);
        });
        return errors;
    }));
}

std::optional<Fit> parabolaThrough(const Hand& hand) {
    const std::optional<Parabola> parabola = closestParabola(hand.beads);
    if (!parabola)
        return std::nullopt;
    const double from = parabola->nearestTo({}).x;
    const double to = parabola->nearestTo(hand.points.back()).x;
    const double chord = norm(parabola->at(to) - parabola->at(from));
    const double width = std::abs(to - from);
    if (width < leastWidth || parabola->bend * squared(width / 2) * width / chord < leastBulge)
        return std::nullopt;
    Polyline line = traced(32, [&](double share) { return parabola->at(std::lerp(from, to, share)); });
    // Its very top is one of its points, so that its height can be read off them.
    if (const double share = (parabola->top.x - from) / (to - from); share > 0.02 && share < 0.98)
        line[std::lround(share * 32)] = parabola->top;
    return Fit{Curve::Family::Parabola, std::move(line), 3};
}

} // namespace understudy::curves
