#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/least_squares.h"

namespace understudy::curves {
namespace {

constexpr int stepsPerSpan = 6;
/// Enough to settle control points that no bead is near, and no more.
constexpr double stiffness = 0.003;

/// A uniform cubic B-spline, over shares from 0 to 1.
class Spline {
public:
    /// The one that comes closest to each bead at its share.
    Spline(int spans, const Numbers& shares, const Hand& hand);

    Spot at(double share) const;
    /// A share at which it is nearer to the point than it is at this one.
    double nearer(double share, Spot point) const;

private:
    /// The first of the four control points that bear on a share, and how much each does.
    std::pair<std::size_t, std::array<double, 4>> blendAt(double share) const;

    int spans_;
    Numbers xs_;
    Numbers ys_;
};

Spline::Spline(int spans, const Numbers& shares, const Hand& hand) : spans_(spans) {
    const std::size_t controls = static_cast<std::size_t>(spans) + 3;
    const auto solveFor = [&](double Spot::*part) {
        Equations equations(controls);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            const auto [first, blend] = blendAt(shares[index]);
            equations.add(blend, hand.beads[index].at.*part, hand.beads[index].weight, first);
        }
        for (std::size_t first = 0; first + 2 < controls; ++first)
            equations.add({1, -2, 1}, 0, stiffness / spans, first);
        return equations.solve();
    };
    xs_ = solveFor(&Spot::x);
    ys_ = solveFor(&Spot::y);
}

std::pair<std::size_t, std::array<double, 4>> Spline::blendAt(double share) const {
    const int span = std::clamp(static_cast<int>(share * spans_), 0, spans_ - 1);
    const double t = (share * spans_) - span;
    const double s = 1 - t;
    const auto inner = [](double gap) { return (4 - (3 * gap * gap * (2 - gap))) / 6; };
    return {static_cast<std::size_t>(span), {s * s * s / 6, inner(t), inner(s), t * t * t / 6}};
}

Spot Spline::at(double share) const {
    const auto [first, blend] = blendAt(share);
    Spot sum;
    for (std::size_t index = 0; index < blend.size(); ++index)
        sum = sum + (Spot{xs_[first + index], ys_[first + index]} * blend[index]);
    return sum;
}

double Spline::nearer(double share, Spot point) const {
    constexpr double nudge = 1e-4;
    const Spot here = at(share);
    const Spot slope = (at(share + nudge) - here) * (1 / nudge);
    const double step = dot(point - here, slope) / std::max(1e-9, dot(slope, slope));
    return std::clamp(share + std::clamp(step, -0.25 / spans_, 0.25 / spans_), 0.0, 1.0);
}

/// How far along the drag each bead is.
Numbers sharesOf(const Hand& hand) {
    Numbers shares{0};
    for (std::size_t index = 1; index < hand.beads.size(); ++index)
        shares.push_back(shares.back() + norm(hand.beads[index].at - hand.beads[index - 1].at));
    const double length = std::max(1e-9, shares.back());
    for (double& share : shares)
        share /= length;
    return shares;
}

Fit splineOf(int spans, const Hand& hand) {
    Numbers shares = sharesOf(hand);
    Spline spline(spans, shares, hand);
    const auto slideBeads = [&] {
        for (std::size_t index = 1; index + 1 < shares.size(); ++index)
            shares[index] = spline.nearer(shares[index], hand.beads[index].at);
    };
    for (int round = 0; round < 2; ++round) {
        slideBeads();
        spline = Spline(spans, shares, hand);
    }
    slideBeads();
    double squares = 0;
    for (std::size_t index = 0; index < shares.size(); ++index)
        squares += hand.beads[index].weight * squared(norm(spline.at(shares[index]) - hand.beads[index].at));
    const int steps = std::max(32, spans * stepsPerSpan);
    return {.family = Curve::Family::Spline,
            .line = traced(steps, [&](double share) { return spline.at(share); }),
            // Moving a control point along the curve changes its shape little.
            .freedom = spans + 4,
            .closed = hand.closed,
            .stray = std::sqrt(squares / hand.weight())};
}

} // namespace

Fit splineThrough(const Hand& hand) {
    const auto price = [&](const Fit& fit) {
        // It is the last resort, so it must come close whatever that takes.
        const double miss = std::max(0.0, fit.stray - (0.2 + (0.005 * hand.size)));
        return priceOf(fit.stray, fit.freedom, hand) + (500 * miss);
    };
    Fit best = splineOf(1, hand);
    for (const int spans : {2, 3, 4, 6, 8, 11, 15, 21, 30, 42}) {
        const int freedom = best.freedom + 1;
        if (spans >= std::ssize(hand.beads) || priceOf(0, std::max(freedom, spans), hand) > price(best))
            break;
        if (Fit fit = splineOf(spans, hand); price(fit) < price(best))
            best = std::move(fit);
    }
    return best;
}

} // namespace understudy::curves
