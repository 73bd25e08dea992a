#include "learning/playtest/strokes/pen.h"

#include "core/engine/shapes.h"
#include "core/player/inkwell.h"
#include "core/player/pointing.h"

#include <cmath>
#include <numbers>

namespace understudy::bots {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// `side` is 1 for going right and -1 for going left, and the degrees are downhill.
Spot onFrom(Spot spot, double side, double degrees, double cells) {
    return {spot.x + (side * cells * std::cos(degrees * radiansPerDegree)),
            spot.y + (cells * std::sin(degrees * radiansPerDegree))};
}

/// To a fraction of a cell that a proof can spell exactly and briefly.
double tidied(double cells) { return std::round(cells * 32) / 32; }

} // namespace

Pen::Pen(const Challenge& challenge, const Compass& compass, std::uint64_t seed)
    : challenge_(challenge), compass_(compass), dice_(seed) {}

Shared<Line> Pen::lineFor(const Glimpse& glimpse) {
    const Spot middle = spotOf(glimpse.thing.centre());
    const Spots way = compass_.wayOf(glimpse.thing, 3 + dice_.roll(dice_.oneIn(4) ? 60 : 18));
    const double wanted = way.empty() ? realOf(glimpse.moved.x) : dice_.pick(way).x - middle.x;
    const bool goesRight = wanted == 0 || dice_.oneIn(3) ? dice_.oneIn(2) : wanted > 0;
    const double side = goesRight ? 1 : -1;

    const std::size_t sort = dice_.roll(12);
    if (sort == 0 || (sort < 6 && !challenge_.rules().kind(glimpse.thing.kind).falls()))
        return inked(fenceBefore(glimpse));
    if (sort < 4 && !way.empty())
        return inked(bedOf(roadFrom(middle, way), glimpse.thing));
    if (sort < 8)
        return inked(bedOf(scoopFrom(middle, side, glimpse.moved), glimpse.thing));
    return inked(bedOf(slopeFrom(middle, side, sort < 10 ? 0 : between(-30, 55)), glimpse.thing));
}

Pen::Spots Pen::slopeFrom(Spot middle, double side, double degrees) {
    return {middle, onFrom(middle, side, degrees, between(1, 16))};
}

/// It starts nearly as the traveller was going, so that it keeps its speed, and then bends.
Pen::Spots Pen::scoopFrom(Spot middle, double side, Point moved) {
    const double going = std::atan2(realOf(moved.y), side * realOf(moved.x)) / radiansPerDegree;
    const double first = std::clamp(going - between(0, 25), -30.0, 70.0);
    const double last = between(-35, 35);
    const int legs = 2 + static_cast<int>(dice_.roll(7));
    Spots course{middle};
    for (int leg = 0; leg < legs; ++leg)
        course.push_back(onFrom(course.back(), side, first + ((last - first) * leg / legs), 1));
    course.push_back(onFrom(course.back(), side, last, between(1, 9)));
    return course;
}

/// The way, with its corners cut.
Pen::Spots Pen::roadFrom(Spot middle, const Spots& way) {
    const std::size_t legs = 1 + dice_.roll(1 + (way.size() / 6));
    Spots course{middle};
    for (std::size_t leg = 1; leg <= legs; ++leg) {
        const Spot corner = way[(way.size() * leg / legs) - 1];
        course.push_back({corner.x + between(-1, 1), corner.y + between(-1.5, 1.5)});
    }
    return course;
}

Pen::Spots Pen::fenceBefore(const Glimpse& glimpse) {
    const Spot middle = spotOf(glimpse.thing.centre() + scaled(unitOf(glimpse.moved), fixedOne));
    const double degrees = dice_.oneIn(2) ? 45.0 * static_cast<double>(dice_.roll(4)) : between(0, 180);
    return {onFrom(middle, 1, degrees, -between(1, 3)), onFrom(middle, 1, degrees, between(1, 3))};
}

/// What the traveller would rest on in following the course, from a little behind its start.
Pen::Spots Pen::bedOf(const Spots& course, const Thing& traveller) {
    Thing level = traveller;
    level.slant = 0;
    const Spot reach = spotOf(hullOf(level, challenge_.rules()).reach());
    // On the grid a line holds things up from the cell below.
    const double depth = reach.y + (isOffGrid(traveller, challenge_.rules()) ? realOf(inkRadius) : 0.5);
    Spots bed;
    for (std::size_t corner = 0; corner < course.size(); ++corner) {
        const Spot from = course[corner == 0 ? 0 : corner - 1];
        const Spot to = course[std::min(corner + 1, course.size() - 1)];
        const double length = std::max(cellsBetween(from, to), 0.01);
        const Spot along{(to.x - from.x) / length, (to.y - from.y) / length};
        const double below = along.x < 0 ? -depth : depth;
        const double behind = corner == 0 ? reach.x + between(0, 1) : 0;
        bed.push_back({course[corner].x - (along.y * below) - (along.x * behind),
                       course[corner].y + (along.x * below) - (along.y * behind)});
    }
    return bed;
}

Shared<Line> Pen::anyLine() {
    const Area board = challenge_.start().area();
    const Spot from{between(0, board.right()), between(0, board.bottom())};
    const double degrees = between(0, 360);
    return inked({from, onFrom(from, 1, degrees, between(1, 16))});
}

Shared<Line> Pen::nudged(const Line& line) {
    Spots spots = spotsAlong(line);
    const double most = dice_.oneIn(2) ? 0.5 : 2;
    const Spot by{between(-most, most), between(-most, most)};
    const double first = dice_.oneIn(2) ? 0 : 1;
    const double last = first == 0 || dice_.oneIn(2) ? 1 : 0;
    const double legs = std::max(1.0, static_cast<double>(spots.size()) - 1);
    for (std::size_t corner = 0; corner < spots.size(); ++corner) {
        const double share = std::lerp(first, last, static_cast<double>(corner) / legs);
        spots[corner] = {spots[corner].x + (share * by.x), spots[corner].y + (share * by.y)};
    }
    return inked(spots);
}

Shared<Line> Pen::joined(const Line& first, const Line& second) const {
    Line both = first;
    both.insert(both.end(), second.begin(), second.end());
    return inked(spotsAlong(both));
}

/// As the player's own pen would leave it.
Shared<Line> Pen::inked(const Spots& spots) const {
    const World& start = challenge_.start();
    WetLine wet(spots.front(), start.area().size, inkwellOf(start, challenge_.rules()));
    for (const Spot spot : spots)
        wet.extendTo(spot);
    Line line;
    line.reserve(wet.spots().size());
    for (const Spot spot : wet.spots())
        line.push_back(pointOf({tidied(spot.x), tidied(spot.y)}));
    return Shared(std::move(line));
}

} // namespace understudy::bots
