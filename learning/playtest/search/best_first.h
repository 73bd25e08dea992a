#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

struct SearchWeights {
    /// Of each move made so far, against the guide's estimate. At 1 the search is A*.
    double pathCost = 0;
    /// Of each earlier visit to the same cell with the same tasks left.
    double revisitCost = 0;
};

std::unique_ptr<Solver> bestFirstSearch(const Challenge& challenge, const Guide& guide,
                                        SearchWeights weights);

} // namespace understudy::bots
