#include "core/engine/motion/impacts.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

/// What is met within this many cells of the first thing is met together with it.
constexpr Fixed together = fixedOne / 64;

bool isSquareOn(const Barrier& barrier) {
    return barrier.impact.normal.x == 0 || barrier.impact.normal.y == 0;
}

void addEdges(std::vector<Barrier>& barriers, const Hull& hull, Point move, Size board) {
    const Point low = hull.centre - hull.reach();
    const Point high = Point::of({board.width, board.height}) - hull.centre - hull.reach();
    const auto probe = [&](Fixed room, Fixed closing, Cell side) {
        if (closing > std::max(room, 0))
            barriers.push_back({{}, {over(std::max(room, 0), closing), Point::of(side)}});
    };
    probe(low.y, -move.y, {0, -1});
    probe(low.x, -move.x, {-1, 0});
    probe(high.x, move.x, {1, 0});
    probe(high.y, move.y, {0, 1});
}

Fixed firstShareOf(const std::vector<Barrier>& barriers) {
    Fixed share = fixedOne;
    for (const Barrier& barrier : barriers)
        share = std::min(share, barrier.impact.share);
    return share;
}

/// Drops those that `unwanted` picks, unless that is all of them.
template <typename Unwanted> void thinOut(std::vector<Barrier>& barriers, Unwanted unwanted) {
    if (!allOf(barriers, unwanted))
        std::erase_if(barriers, unwanted);
}

} // namespace

std::vector<Barrier> barriersTo(const Hull& hull, Point move, std::span<const Thing> solids,
                                const Scene& scene) {
    std::vector<Barrier> barriers;
    for (const Thing& solid : solids)
        if (const std::optional<Impact> impact = impactOf(hull, move, hullOf(solid, scene.rules())))
            barriers.push_back({solid, *impact});
    std::sort(barriers.begin(), barriers.end(),
              [](const Barrier& a, const Barrier& b) { return comesBefore(a.thing, b.thing); });
    addEdges(barriers, hull, move, scene.world().area().size);
    if (barriers.size() < 2)
        return barriers;

    const Fixed first = firstShareOf(barriers);
    std::erase_if(barriers, [&](const Barrier& barrier) {
        return times(barrier.impact.share - first, lengthOf(move)) > together;
    });
    // The side or the corner of a wall's next block is no part of the wall's face.
    const Hull stopped = hull.moved(scaled(move, first));
    thinOut(barriers, [&](const Barrier& barrier) {
        return barrier.thing.exists() && !overlap(stopped.moved(scaled(barrier.impact.normal, 2 * together)),
                                                  hullOf(barrier.thing, scene.rules()));
    });
    thinOut(barriers, [](const Barrier& barrier) { return !isSquareOn(barrier); });
    const Fixed share = firstShareOf(barriers);
    for (Barrier& barrier : barriers)
        barrier.impact.share = share;
    return barriers;
}

} // namespace understudy
