#include "tests/support/drags.h"

#include "learning/rules/curves/plane.h"

namespace understudy::drags {

using namespace curves;

namespace {

constexpr int shapeSteps = 240;
constexpr double pointsPerSecond = 60;

Points turned(Points shape, double angle) {
    const Spot start = shape.front();
    for (Spot& point : shape)
        point = laidAlong(heading(angle), point - start);
    return shape;
}

Points ellipse(double width, double height, double start, double sweep) {
    return traced(shapeSteps, [&](double share) {
        const Spot unit = heading(start + (share * sweep));
        return Spot{width * unit.x, height * unit.y};
    });
}

Spot pointAlong(const Points& shape, double distance) {
    for (std::size_t index = 1; index < shape.size(); ++index) {
        const Spot piece = shape[index] - shape[index - 1];
        if (distance < norm(piece))
            return shape[index - 1] + (piece * (distance / norm(piece)));
        distance -= norm(piece);
    }
    return shape.back();
}

} // namespace

const char* nameOf(Curve::Family family) {
    constexpr std::array names{"line", "corners", "arc", "orbit", "parabola", "wave", "spline"};
    return names.at(static_cast<std::size_t>(family));
}

double Artist::between(double least, double most) {
    return std::lerp(least, most, (static_cast<double>(chance_()) + 0.5) / 4294967296.0);
}

double Artist::normal() {
    const double radius = std::sqrt(-2 * std::log(between(0, 1)));
    return radius * std::cos(between(0, wholeTurn));
}

/// There and back, a box, or two to five sides that turn by 50 to 140 degrees.
Points Artist::corners() {
    const double sort = between(0, 1);
    const double width = between(2, 8);
    const double height = between(2, 6) * eitherWay();
    if (sort < 0.15)
        return {{}, {width, 0}, {}};
    if (sort < 0.35)
        return {{}, {width, 0}, {width, height}, {0, height}, {}};
    Points shape{{}};
    double angle = 0;
    for (int sides = static_cast<int>(between(2, 6)); sides > 0; --sides) {
        shape.push_back(shape.back() + (heading(angle) * between(2, 7)));
        const double turn = between(50, 140) * degree;
        angle += turn * eitherWay();
    }
    return shape;
}

/// A circle, or an oval up to twice as wide as it is high, a little short of a lap or well past one.
Points Artist::orbit() {
    const double radius = between(1.5, 5);
    const double stretch = sometimes(0.3) ? between(1, 2) : 1;
    const double start = between(0, wholeTurn);
    const double sweep = between(350, 420) * degree;
    return ellipse(radius * stretch, radius, start, sweep * eitherWay());
}

Points Artist::wave() {
    const double waves = between(1.5, 4);
    const double length = waves * between(3, 7);
    const double height = between(0.6, 2);
    const double phase = between(0, wholeTurn);
    return traced(shapeSteps, [&](double share) {
        return Spot{share * length, height * std::sin(phase + (share * waves * wholeTurn))};
    });
}

/// Three to five bends, each with its own radius and sweep. Most turn the other way from the last.
Points Artist::doodle() {
    Points shape{{}};
    double angle = 0;
    double side = eitherWay();
    bool isTight = sometimes(0.5);
    for (int bends = static_cast<int>(between(3, 6)); bends > 0; --bends) {
        const double radius = isTight ? between(1, 2) : between(2.5, 5);
        const double sweep = between(70, 220) * degree;
        constexpr int steps = 40;
        for (int step = 0; step < steps; ++step) {
            angle += side * sweep / steps;
            shape.push_back(shape.back() + (heading(angle) * (radius * sweep / steps)));
        }
        side = sometimes(0.75) ? -side : side;
        isTight = !isTight;
    }
    return shape;
}

Points Artist::shapeOf(Curve::Family family) {
    const double angle = between(0, wholeTurn);
    switch (family) {
    case Curve::Family::Line:
        return turned({{}, {between(2, 14), 0}}, angle);
    case Curve::Family::Corners:
        return turned(corners(), angle);
    case Curve::Family::Arc: {
        const double radius = between(2, 7);
        const double sweep = between(90, 300) * degree;
        return turned(ellipse(radius, radius, 0, sweep * eitherWay()), angle);
    }
    case Curve::Family::Orbit:
        return turned(orbit(), angle);
    case Curve::Family::Parabola: {
        const double height = between(1, 8);
        const double width = between(3, 12);
        const double share = between(0.75, 1.15);
        return flight(height, width * eitherWay(), share);
    }
    case Curve::Family::Wave:
        return turned(wave(), angle);
    case Curve::Family::Spline:
        break;
    }
    return turned(doodle(), angle);
}

std::vector<double> Artist::paceAlong(double length) {
    // People take longer over a long drag, but not in proportion.
    const double seconds = between(0.7, 1.6) * (0.45 + (length / 14));
    const double swell = between(0.3, 0.8);
    const double swellsPerSecond = between(0.7, 2.5);
    const double phase = between(0, wholeTurn);
    double pauseAt = sometimes(0.4) ? between(0, length) : 2 * length;
    std::vector<double> distances{0};
    for (int point = 0; distances.back() < length; ++point) {
        const double at = distances.back();
        const double ease = std::min(1.0, 0.25 + (std::min(at, length - at) / (0.15 * length)));
        const double surge =
            1 + (swell * std::sin(phase + (wholeTurn * swellsPerSecond * point / pointsPerSecond)));
        distances.push_back(std::min(length, at + (ease * surge * length / (seconds * pointsPerSecond))));
        if (distances.back() >= pauseAt) {
            distances.insert(distances.end(), static_cast<std::size_t>(between(6, 30)),
                             double{distances.back()});
            pauseAt = 2 * length;
        }
    }
    return distances;
}

Points Artist::draw(const Points& shape, Style style) {
    Points drag;
    for (const double distance : paceAlong(lengthAlong(shape)))
        drag.push_back(pointAlong(shape, distance));
    if (sometimes(0.3)) {
        const double reach = between(0.1, 0.4);
        const Spot step = heading(between(0, wholeTurn)) * (reach / 3);
        for (int point = 0; point < 3; ++point)
            drag.push_back(drag.back() + step);
    }
    constexpr std::array jitterShares{1.0, 0.0, 0.5};
    const double jitterShare = jitterShares.at(static_cast<std::size_t>(style.tremor));
    const double jitter = style.deviation * std::sqrt(jitterShare);
    const double shake = style.deviation * std::sqrt((1 - jitterShare) * 2 / 3);
    for (double Spot::*axis : {&Spot::x, &Spot::y}) {
        for (int wave = 0; wave < 3; ++wave) {
            const double rate = wholeTurn * between(4, 12) / pointsPerSecond;
            const double phase = between(0, wholeTurn);
            for (std::size_t index = 1; index < drag.size(); ++index)
                drag[index].*axis += shake * std::sin(phase + (rate * static_cast<double>(index)));
        }
        for (std::size_t index = 1; index < drag.size(); ++index)
            drag[index].*axis += jitter * normal();
    }
    return drag;
}

Points flight(double height, double width, double share) {
    return traced(shapeSteps, [&](double step) {
        const double time = step * share;
        return Spot{time * width, -4 * height * time * (1 - time)};
    });
}

} // namespace understudy::drags
