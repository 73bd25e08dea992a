#pragma once

#include "tests/bench/simulated/setting.h"

namespace understudy::simulated {

/// One to three actions that suit the trigger, in the order in which they are played.
Outcome drawOutcome(const Trigger& trigger, const Setting& setting, Luck& luck);

} // namespace understudy::simulated
