#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/least_squares.h"

namespace understudy::curves {
namespace {

constexpr double leastSweep = 20 * degree;
/// A lap that falls short of this is an arc, unless it ends by its start.
constexpr double nearlyALap = 330 * degree;
constexpr double smallestRadius = 0.3;
/// An oval whose width and height differ by less was meant to be a circle.
constexpr double roundEnough = 1.25;
constexpr int stepsPerLap = 48;

/// An ellipse, as its centre and the symmetric matrix that takes it to the unit circle.
struct Oval {
    Spot centre;
    double across = 1;
    double down = 1;
    double skew = 0;

    /// Three numbers make a circle, and five any ellipse.
    static Oval of(const Numbers& values) {
        const double squash = values.size() > 3 ? values[3] : 0;
        return {{values[0], values[1]},
                (1 + squash) / values[2],
                (1 - squash) / values[2],
                values.size() > 3 ? values[4] / values[2] : 0};
    }

    Spot squashed(Spot offset) const {
        return {(across * offset.x) + (skew * offset.y), (skew * offset.x) + (down * offset.y)};
    }
    double determinant() const { return (across * down) - squared(skew); }
    double angleAt(Spot at) const { return angleOf(squashed(at - centre)); }
    Spot at(double angle) const {
        return centre + (Oval{{}, down, across, -skew}.squashed(heading(angle)) * (1 / determinant()));
    }
    /// Exact for a circle, and close for points near any other.
    double gapTo(Spot at) const {
        const Spot unit = squashed(at - centre);
        return (norm(unit) - 1) * norm(unit) / std::max(1e-9, norm(squashed(unit)));
    }
    /// Its longest width over its shortest.
    double elongation() const {
        const double mean = (across + down) / 2;
        const double spread = norm({(across - down) / 2, skew});
        return (mean + spread) / (mean - spread);
    }
    bool isSound() const { return across > 0 && determinant() > 1e-10 && elongation() < 8; }
};

Numbers closestOval(Numbers start, const Hand& hand) {
    return refined(std::move(start), [&](const Numbers& values) {
        const Oval oval = Oval::of(values);
        Numbers errors(hand.beads.size());
        std::ranges::transform(hand.beads, errors.begin(), [&](const Bead& bead) {
            return std::sqrt(bead.weight) * oval.gapTo(bead.at);
        });
        return errors;
    });
}

/// Its centre and radius.
Numbers closestCircle(const Hand& hand) {
    Equations equations(3);
    for (const Bead& bead : hand.beads)
        equations.add({2 * bead.at.x, 2 * bead.at.y, 1}, dot(bead.at, bead.at), bead.weight);
    const Numbers rough = equations.solve();
    const double radius = std::sqrt(std::max(0.01, rough[2] + squared(rough[0]) + squared(rough[1])));
    return closestOval({rough[0], rough[1], radius}, hand);
}

/// How far round the hand went; negative if that was anticlockwise.
double sweepRound(const Oval& oval, const Hand& hand) {
    double sweep = 0;
    for (std::size_t index = 1; index < hand.beads.size(); ++index)
        sweep += std::remainder(oval.angleAt(hand.beads[index].at) - oval.angleAt(hand.beads[index - 1].at),
                                wholeTurn);
    return sweep;
}

Polyline lineRound(const Oval& oval, double sweep) {
    const double start = oval.angleAt({});
    const int steps = std::clamp(static_cast<int>(stepsPerLap * std::abs(sweep) / wholeTurn), 24, 400);
    return traced(steps, [&](double share) { return oval.at(start + (share * sweep)); });
}

bool isLap(double sweep, const Hand& hand) {
    return std::abs(sweep) >= (hand.closed ? 300 * degree : nearlyALap);
}

std::optional<Fit> orbitRound(const Numbers& values, const Hand& hand) {
    const Oval oval = Oval::of(values);
    if (!oval.isSound() || values[2] < smallestRadius)
        return std::nullopt;
    const double sweep = sweepRound(oval, hand);
    if (!isLap(sweep, hand))
        return std::nullopt;
    const double radius = 1 / std::sqrt(oval.determinant());
    const Oval meant = oval.elongation() < roundEnough ? Oval::of({values[0], values[1], radius}) : oval;
    Fit fit{Curve::Family::Orbit, lineRound(oval, sweep), static_cast<int>(values.size()),
            lineRound(meant, std::copysign(wholeTurn, sweep)), true};
    fit.stray = strayFrom(fit.line, hand);
    return fit;
}

} // namespace

std::optional<Fit> arcThrough(const Hand& hand) {
    const Numbers values = closestCircle(hand);
    const Oval circle = Oval::of(values);
    if (!circle.isSound() || values[2] < smallestRadius)
        return std::nullopt;
    const double sweep = sweepRound(circle, hand);
    if (std::abs(sweep) < leastSweep || isLap(sweep, hand))
        return std::nullopt;
    return Fit{Curve::Family::Arc, lineRound(circle, sweep), 3};
}

std::optional<Fit> orbitThrough(const Hand& hand) {
    Numbers values = closestCircle(hand);
    std::optional<Fit> circle = orbitRound(values, hand);
    if (!circle && !hand.closed)
        return std::nullopt;
    values.resize(5);
    std::optional<Fit> oval = orbitRound(closestOval(values, hand), hand);
    const auto price = [&](const Fit& fit) { return priceOf(fit.stray, fit.freedom, hand); };
    return oval && (!circle || price(*oval) < price(*circle)) ? oval : circle;
}

} // namespace understudy::curves
