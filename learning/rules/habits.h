#pragma once

#include "core/engine/rulebook.h"

#include <functional>
#include <initializer_list>

// What the rules so far say about the way that a kind gets about.
namespace understudy {

/// Visits each direction in which a rule sends the kind, and that rule.
void forEachWayOf(KindId kind, const Rulebook& rules,
                  const std::function<void(const Way&, const Rule&)>& visit);

/// `shown` are directions that it is being seen to take.
bool travelsOnBothAxes(KindId kind, const Rulebook& rules, std::initializer_list<Cell> shown = {});

/// Whether something shown at this offset, which is for one that faces right, is likelier to turn with the
/// thing than not.
bool aimsBy(const Thing& thing, Cell offset, const Rulebook& rules);

/// The same for a shot off the grid: whether it leaves by the way that the shooter faces.
bool firesAhead(const Thing& shooter, const Rulebook& rules);

/// Whether a rule turns it round and round.
bool spins(KindId kind, const Rulebook& rules);

} // namespace understudy
