#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// Makes one best-first dive after another. It keeps the play that has got furthest, and when a dive is stuck
/// it goes back some way along that, and dives again in another style. Searches with different seeds go
/// different ways. It holds little more than `mostBytes`, and gives up only once it has seen every world.
/// The challenge and the guide must outlive it.
std::unique_ptr<Solver> bestFirstSearch(const Challenge& challenge, const Guide& guide, std::uint64_t seed,
                                        std::size_t mostBytes = std::size_t{96} << 20U);

} // namespace understudy::bots
