#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// Always goes on from the world with the fewest moves made and guessed to be left. The guess may be too
/// high, so its win is a short one, and not always the shortest. It gives up once it has seen every world.
/// The challenge and the guide must outlive it.
std::unique_ptr<Solver> aStarSearch(const Challenge& challenge, const Guide& guide);

} // namespace understudy::bots
