#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// For getting somewhere off the grid, where no two worlds are alike and so a search has nothing to drop. It
/// keeps a few worlds for each cell that the player has reached, goes back to the most promising cell that it
/// has not worn out, and plays on from there at a whim. In a drawing game it draws as it goes. It never gives
/// up.
std::unique_ptr<Solver> scout(const Challenge& challenge, const Guide& guide, std::uint64_t seed = 0);

} // namespace understudy::bots
