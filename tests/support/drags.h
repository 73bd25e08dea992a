#pragma once

#include "core/model/curve.h"

#include <random>

// Drags as an unsteady hand would make them. A seed gives the same drags with any standard library.
namespace understudy::drags {

using Points = std::vector<Spot>;

inline constexpr std::array everyFamily{Curve::Family::Line,  Curve::Family::Corners,  Curve::Family::Arc,
                                        Curve::Family::Orbit, Curve::Family::Parabola, Curve::Family::Wave,
                                        Curve::Family::Spline};

const char* nameOf(Curve::Family family);

/// Each has the same standard deviation on each axis.
enum class Tremor : std::uint8_t {
    /// Normal noise, new at every point.
    Jitter,
    /// Three sine waves on each axis, of 4 to 12 a second.
    Shake,
    /// Half of each, by variance.
    Both
};

struct Style {
    /// In cells.
    double deviation = 0.15;
    Tremor tremor = Tremor::Both;
};

class Artist {
public:
    explicit Artist(unsigned seed) : chance_(seed) {}

    double between(double least, double most);

    /// An exact curve from (0, 0), of any size and orientation.
    Points shapeOf(Curve::Family family);
    /// Follows a shape at 60 points a second. The pace swells and sags, and may pause; the end may hook.
    /// Only the first point, where the thing is, has no tremor.
    Points draw(const Points& shape, Style style = {});

private:
    bool sometimes(double share) { return between(0, 1) < share; }
    double eitherWay() { return sometimes(0.5) ? 1 : -1; }
    double normal();

    Points corners();
    Points orbit();
    Points wave();
    Points doodle();
    /// How far along the hand is at each point.
    std::vector<double> paceAlong(double length);

    std::mt19937 chance_;
};

/// The flight of something thrown `height` high, that would land `width` to the right, for that share of it.
Points flight(double height, double width, double share = 1);

} // namespace understudy::drags
