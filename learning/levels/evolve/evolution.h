#pragma once

#include "learning/levels/attempt.h"
#include "learning/levels/brief.h"

namespace understudy::levels {

constexpr int usualGenerations = 2000;

/// Breeds for at most so many generations: at first the terrain alone, then with things and the graph. In the
/// last quarter the bots play the best from time to time, and what stops them counts against its like. It
/// ends early when they pass one. `start` is terrain that is nearly right already, in place of the brief's.
Attempt evolve(const Bench& bench, const Brief& brief, int generations, Dice& dice,
               const std::optional<Layout>& start = {});

} // namespace understudy::levels
