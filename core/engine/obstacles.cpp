#include "core/engine/obstacles.h"

#include "core/model/lists.h"

namespace understudy {

std::vector<Obstacle> obstaclesTo(const Scene& scene, const Thing& mover, Cell hop,
                                  std::span<const ObjectId> passed) {
    std::vector<Obstacle> obstacles;
    const auto meet = [&](const Thing& thing, Cell side) {
        if (Obstacle* met =
                findIf(obstacles, [&](const Obstacle& held) { return held.thing.id == thing.id; }))
            met->side = met->side + side;
        else
            obstacles.push_back({thing, side});
    };
    const auto probe = [&](Cell side) {
        const Area target = mover.area().moved(side);
        if (!scene.world().area().contains(target))
            meet({}, side);
        scene.forEachIn(target, [&](const Thing& thing) {
            if (scene.rules().kind(thing.kind).solid && !thing.area().overlaps(mover.area()) &&
                !contains(passed, thing.id))
                meet(thing, side);
        });
    };

    if (hop.isDiagonal()) {
        probe({hop.x, 0});
        probe({0, hop.y});
    }
    if (obstacles.empty())
        probe(hop);
    std::sort(obstacles.begin(), obstacles.end(), [](const Obstacle& a, const Obstacle& b) {
        return a.thing.exists() != b.thing.exists() ? a.thing.exists() : comesBefore(a.thing, b.thing);
    });
    return obstacles;
}

} // namespace understudy
