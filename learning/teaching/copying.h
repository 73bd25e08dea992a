#pragma once

#include "learning/teaching/answering.h"

namespace understudy {

/// Gives `to` each rule whose trigger names `from`, or a family that has `from` and lacks `to`, but for those
/// about keys. The copies have examples of their own, and take the place of any rules for the same events.
Result<Taught> withRulesCopied(const Rulebook& rules, KindId from, KindId to);

/// Adds a copy of one such rule, in which the two kinds have changed places.
RuleId addCopy(Game& game, const Rule& rule, KindId from, KindId to);

/// The trigger that the copy would have.
Trigger triggerOfCopy(const Rule& rule, KindId from, KindId to, const Game& game);

} // namespace understudy
