#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/solver.h"

// The only solvers that ever say `Impossible`. That means that no play wins from the challenge's start: with
// any keys and clicks at any ticks, any seed, and any counts carried in, while untaught events do nothing.
// Where they cannot be sure of that, they give up. The challenge must outlive them.
namespace understudy::bots {

/// Argues from the rules and the board, without playing. It ends within moments.
std::unique_ptr<Solver> impossibilityArgument(const Challenge& challenge);

/// Tries all that a player can do, and so may find a win too. Null for a game in which that cannot be listed.
/// It takes it that within one tick a player clicks at most once, and that each key only goes down, up, or
/// down and then up.
std::unique_ptr<Solver> exhaustiveSearch(const Challenge& challenge);

} // namespace understudy::bots
