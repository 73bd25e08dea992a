#pragma once

#include "core/engine/motion/surroundings.h"

namespace understudy {

/// A body that falls can go this many cells above the board, since it will come back.
constexpr int headroom = 128;

/// The sides of the fixtures, and of the board, that the body can reach. Blocks side by side make one wall,
/// so there is no seam to catch on. It fills in `around.sources`.
std::vector<physics::Wall> wallsRound(const Object& body, Surroundings& around, const Scene& scene);

/// The things that the wall is made of just where the body is: of each kind, the one that it is most against.
/// For the edge of the board it is one that does not exist.
std::vector<Thing> thingsAt(const WallSource& source, const Hull& body, const Surroundings& around);

} // namespace understudy
