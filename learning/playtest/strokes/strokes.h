#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// For drawing games. It draws, presses keys and watches where things go. Then it takes a run that got
/// somewhere promising, draws one more line where the traveller passed or mends one, and watches again.
/// It gives up only if the game takes no strokes.
std::unique_ptr<Solver> strokeSearch(const Challenge& challenge, const Guide& guide, std::uint64_t seed = 0);

} // namespace understudy::bots
