#pragma once

#include "learning/levels/blueprint.h"
#include "learning/levels/habits/parts.h"

namespace understudy::levels {

/// Joins things that were drawn as a group, and pairs those that mirror each other. `singles` are one thing
/// each, in reading order.
std::vector<Cluster> clustered(std::vector<Cluster> singles, int boardWidth, const Rulebook& rules,
                               const Parts& parts);

} // namespace understudy::levels
