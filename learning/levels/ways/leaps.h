#pragma once

#include "learning/levels/ways/gait.h"

namespace understudy::levels {

/// See `Gait::Sort::Leaps`. Its jumps are from a standing start, so a run-up leaves the player some slack.
std::unique_ptr<Gait> leapingGait(const Rulebook& rules, KindId traveller, const Footings& footings);

} // namespace understudy::levels
