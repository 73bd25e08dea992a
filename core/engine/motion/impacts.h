#pragma once

#include "core/engine/shapes.h"

namespace understudy {

/// Something solid that a free thing has run into.
struct Barrier {
    /// It does not exist for the edge of the board.
    Thing thing;
    Impact impact;
};

/// What a hull runs into first in making the move: those of `solids`, and of the board's edges, that it meets
/// at one moment. They are by position, and all have the same share. A flat wall is flat, whatever it is made
/// of.
std::vector<Barrier> barriersTo(const Hull& hull, Point move, std::span<const Thing> solids,
                                const Scene& scene);

} // namespace understudy
