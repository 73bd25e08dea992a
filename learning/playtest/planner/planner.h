#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// For games of chance and chase. It looks a few seconds ahead, plays the start of the best line that it
/// finds, and looks again. Where every line comes to harm it backs up, further each time, and tries harder.
/// It never gives up.
std::unique_ptr<Solver> rollingPlanner(const Challenge& challenge, const Guide& guide,
                                       std::uint64_t seed = 0);

/// Whether things happen in the game while the player does nothing.
bool runsByItself(const Rulebook& rules);

} // namespace understudy::bots
