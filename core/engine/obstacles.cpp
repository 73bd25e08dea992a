#include "core/engine/obstacles.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {

Obstacles obstaclesTo(const Scene& scene, const Thing& mover, Cell hop, std::span<const ObjectId> passed) {
    Obstacles obstacles;
    const Rulebook& rules = scene.rules();
    Cell edge;
    const auto probe = [&](Cell side) {
        const Area target = mover.area().moved(side);
        if (!scene.world().area().contains(target))
            edge = edge + side;
        forEachOverlapping(hopped(mover, side), scene, [&](const Thing& thing) {
            const bool isFirm = collide(mover, thing, rules) && !isBody(mover, rules)
                                    ? !shoves(mover, thing, rules)
                                    : rules.kind(thing.kind).solid;
            if (isFirm && !overlap(thing, mover, rules) && !contains(passed, thing.id))
                obstacles.push_back({thing, side});
        });
    };

    if (hop.isDiagonal()) {
        probe({hop.x, 0});
        probe({0, hop.y});
    }
    if (obstacles.empty() && edge.isZero())
        probe(hop);
    sortIfSeveral(obstacles,
                  [](const Obstacle& a, const Obstacle& b) { return comesBefore(a.thing, b.thing); });
    if (!edge.isZero())
        obstacles.push_back({{}, edge});
    return obstacles;
}

bool isFree(Area area, const Scene& scene) {
    bool free = scene.world().area().contains(area);
    scene.forEachIn(area,
                    [&](const Thing& thing) { free = free && scene.rules().kind(thing.kind).isGround(); });
    return free;
}

} // namespace understudy
