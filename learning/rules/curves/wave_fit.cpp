#include "learning/rules/curves/fit.h"
#include "learning/rules/curves/least_squares.h"

namespace understudy::curves {
namespace {

// Anything lower or shorter is the hand shaking.
constexpr double lowestWave = 0.3;
constexpr double shortestWave = 1.2;
constexpr double fewestWaves = 0.9;
constexpr double beadsPerWave = 3.5;
constexpr int stepsPerWave = 16;

/// A sine wave along an axis. Places are counted along and across that, from the drag's start.
struct Wave {
    double angle = 0;
    /// Of its middle line.
    double aside = 0;
    double height = 0;
    /// Radians a cell.
    double rate = 0;
    double phase = 0;

    static Wave of(const Numbers& values) { return {values[0], values[1], values[2], values[3], values[4]}; }

    Spot at(double along) const { return {along, aside + (height * std::sin((rate * along) + phase))}; }
    double slopeAt(double along) const { return height * rate * std::cos((rate * along) + phase); }
    /// How far along it is nearest to a point that is not far off.
    double abreastOf(Spot seen) const {
        const double slope = slopeAt(seen.x);
        const double shift = (seen.y - at(seen.x).y) * slope / (1 + squared(slope));
        return seen.x + std::clamp(shift, -0.5 / rate, 0.5 / rate);
    }
    double gapTo(Spot seen) const {
        const double along = abreastOf(seen);
        const Spot tangent{1, slopeAt(along)};
        return cross(tangent, seen - at(along)) / norm(tangent);
    }
    Polyline line(double from, double to) const {
        const int steps = stepsPerWave * static_cast<int>(std::ceil(((to - from) * rate / wholeTurn) - 0.01));
        return traced(
            steps, [&](double share) { return laidAlong(heading(angle), at(std::lerp(from, to, share))); });
    }
};

/// Tries every wavelength along an axis, since going downhill finds only the nearest.
std::optional<Numbers> roughWave(Spot axis, const Hand& hand) {
    const double length = dot(axis, hand.points.back());
    const double most =
        std::min(length / shortestWave, static_cast<double>(hand.beads.size()) / beadsPerWave);
    std::optional<Numbers> best;
    double least = 0;
    for (int fifths = 5; fifths <= 5 * most; ++fifths) {
        const double rate = wholeTurn * fifths / (5 * length);
        Equations equations(4);
        for (const Bead& bead : hand.beads) {
            const Spot seen = seenAlong(axis, bead.at);
            equations.add({1, seen.x, std::sin(rate * seen.x), std::cos(rate * seen.x)}, seen.y, bead.weight);
        }
        const Numbers terms = equations.solve();
        if (const double error = equations.errorOf(terms); !best || error < least) {
            least = error;
            const Spot swing{terms[2], terms[3]};
            best = {angleOf(axis) + std::atan(terms[1]), terms[0], norm(swing), rate, angleOf(swing)};
        }
    }
    return best;
}

std::optional<Wave> closestWave(const Hand& hand) {
    const Errors errorsOf = [&](const Numbers& values) {
        Wave wave = Wave::of(values);
        wave.rate = std::max(wave.rate, 1e-6);
        const Spot axis = heading(wave.angle);
        Numbers errors(hand.beads.size());
        std::ranges::transform(hand.beads, errors.begin(), [&](const Bead& bead) {
            return std::sqrt(bead.weight) * wave.gapTo(seenAlong(axis, bead.at));
        });
        return errors;
    };
    std::optional<Numbers> best;
    // One or two high waves pull the closest line askew, and half a wave over does the same to the chord.
    for (const Spot axis : {axisOf(hand.beads).along, heading(angleOf(hand.points.back()))})
        if (const std::optional<Numbers> rough = roughWave(axis, hand)) {
            Numbers values = refined(*rough, errorsOf);
            if (!best || sumOfSquares(errorsOf(values)) < sumOfSquares(errorsOf(*best)))
                best = std::move(values);
        }
    return best ? std::optional(Wave::of(*best)) : std::nullopt;
}

} // namespace

std::optional<Fit> waveThrough(const Hand& hand) {
    const std::optional<Wave> wave = closestWave(hand);
    if (!wave || wave->rate <= 0 || wave->rate > wholeTurn / shortestWave ||
        std::abs(wave->height) < lowestWave || std::abs(wave->height) > hand.size)
        return std::nullopt;
    const double wavelength = wholeTurn / wave->rate;
    const double from = wave->abreastOf({});
    const double to = wave->abreastOf(seenAlong(heading(wave->angle), hand.points.back()));
    const double waves = (to - from) / wavelength;
    if (waves < fewestWaves || waves * beadsPerWave > static_cast<double>(hand.beads.size()))
        return std::nullopt;
    Wave neat = *wave;
    neat.angle = neatAngleOf(heading(wave->angle) * (to - from), hand);
    return Fit{Curve::Family::Wave, wave->line(from, to), 5,
               neat.line(from, from + (std::round(waves) * wavelength))};
}

} // namespace understudy::curves
