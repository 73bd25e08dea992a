#pragma once

#include "learning/rules/learner.h"

namespace understudy {

/// The rule that a finding plays: each part's most general reading, or the pinned one where that fits.
/// It has no id or examples yet.
Rule ruleOf(const Finding& finding, const std::vector<Action>& pinned);

/// A demonstration's event, cut down to what one of the rules that it taught is about.
Event eventBehind(const Rule& rule, const Demonstration& shown);

/// The rule with one part read another way, for each other reading that fits its demonstration,
/// likeliest first. The changed part is pinned. What the other Done button would have taught is among them.
std::vector<Rule> alternativesTo(const Rule& rule, const Rulebook& rules);

} // namespace understudy
