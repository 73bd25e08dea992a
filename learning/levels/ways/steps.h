#pragma once

#include "learning/levels/ways/gait.h"

namespace understudy::levels {

/// See `Gait::Sort::Steps`. The traveller is one cell large, and has enough of every counter for any door.
std::unique_ptr<Gait> steppingGait(const Rulebook& rules, const Quest& quest, const Footings& footings);

} // namespace understudy::levels
