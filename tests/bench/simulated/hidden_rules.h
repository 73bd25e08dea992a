#pragma once

#include "tests/bench/simulated/setting.h"

namespace understudy::simulated {

/// A rule with no id. With a condition, its last case is for all other moments, and may do nothing.
Rule drawRule(const Trigger& trigger, bool withCondition, const Setting& setting, Luck& luck);

inline bool hasCondition(const Rule& rule) { return rule.cases.size() > 1; }

} // namespace understudy::simulated
