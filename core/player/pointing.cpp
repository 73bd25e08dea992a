#include "core/player/pointing.h"

#include "core/engine/shapes.h"

#include <cmath>

namespace understudy {
namespace {

Cell cellHolding(Spot spot) {
    return {static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
}

} // namespace

double cellsBetween(Spot a, Spot b) { return std::hypot(a.x - b.x, a.y - b.y); }

double distanceTo(Spot spot, const Thing& thing, const Rulebook& rules) {
    const Hull hull = hullOf(thing, rules);
    const Point offset = pointOf(spot) - hull.centre;
    const double across = realOf(std::abs(along(offset, hull.axis)) - hull.half.x);
    const double down = realOf(std::abs(along(offset, squareTo(hull.axis))) - hull.half.y);
    return std::max(0.0, std::hypot(std::max(across, 0.0), std::max(down, 0.0)) - realOf(hull.radius));
}

std::vector<Thing> thingsUnder(Spot spot, const World& world, const Rulebook& rules, double reach) {
    const int margin = rules.overhang() + static_cast<int>(std::ceil(reach));
    std::vector<Thing> things = world.thingsIn(Area{cellHolding(spot), {}}.grown(margin));
    std::erase_if(things, [&](const Thing& thing) { return distanceTo(spot, thing, rules) > reach; });
    return things;
}

Cell cellClickedAt(Spot spot, const World& world, const Rulebook& rules) {
    const Area cell{cellHolding(spot), {}};
    // A shape ends short of its right and bottom edges, as a cell does.
    constexpr double hair = 0.001;
    for (const Thing& thing : thingsUnder({spot.x + hair, spot.y + hair}, world, rules))
        if (isOffGrid(thing, rules) && !rules.kind(thing.kind).backdrop)
            return world.area().fit({thing.area().fit(cell), {}});
    return cell.at;
}

Point pointOnBoard(Spot spot, const World& world) {
    const Size board = world.area().size;
    const Point point = pointOf(spot);
    return {std::clamp(point.x, 0, fixedOf(board.width)), std::clamp(point.y, 0, fixedOf(board.height))};
}

Line lineThrough(std::span<const Spot> path) {
    Line line;
    line.reserve(path.size());
    for (const Spot spot : path)
        line.push_back(pointOf(spot));
    return line;
}

std::vector<Spot> spotsAlong(const Line& line) {
    std::vector<Spot> spots;
    spots.reserve(line.size());
    for (const Point point : line)
        spots.push_back(spotOf(point));
    return spots;
}

} // namespace understudy
