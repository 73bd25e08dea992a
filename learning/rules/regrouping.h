#pragma once

#include "learning/rules/merging.h"

namespace understudy {

/// Ways to sort the examples into the fewest camps, or into two, likeliest readings first. Taking examples
/// one by one can miss these: two from different camps may happen to agree, and then shut the rest out. Each
/// camp has one outcome, so there are none if chance has a hand in any example.
std::vector<std::vector<Camp>> regroupingsOf(const std::vector<const Example*>& examples,
                                             const Rulebook& rules);

/// Whether many different drags would fit it, as any drag away from the player fits fleeing.
bool isVague(const Action& reading);

bool haveSameReadings(const std::vector<Camp>& a, const std::vector<Camp>& b);

/// What it costs to have so many camps, to pass over the readings that their examples put first, and to
/// explain them vaguely. A plain test costs about a hundred.
int costOf(const std::vector<Camp>& camps);

} // namespace understudy
