#pragma once

#include "core/engine/scene.h"

namespace understudy {

struct Obstacle {
    /// It does not exist for the edge of the board.
    Thing thing;
    /// From the mover to the obstacle, along the axes on which they meet.
    Cell side;
};

using Obstacles = SmallVector<Obstacle, 4>;

inline Thing hopped(Thing thing, Cell hop) {
    thing.position = thing.position + Point::of(hop);
    return thing;
}

/// What stands in the way of one hop, by position. A diagonal hop looks at its two side cells, and at
/// the corner only if both are free. What the mover already overlaps, or has `passed`, is not in its way.
Obstacles obstaclesTo(const Scene& scene, const Thing& mover, Cell hop,
                      std::span<const ObjectId> passed = {});

inline bool isOpen(const Scene& scene, const Thing& mover, Cell hop) {
    return obstaclesTo(scene, mover, hop).empty();
}

/// Whether the area is on the board, and has nothing in it but backdrops.
bool isFree(Area area, const Scene& scene);

} // namespace understudy
