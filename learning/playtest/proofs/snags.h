#pragma once

#include "core/model/sentence.h"
#include "learning/playtest/proofs/prospects.h"

namespace understudy::bots::proofs {

/// Why something can never happen, in words that follow "but". None if it may.
using Snag = std::optional<Sentence>;

/// Why no event that the rule answers is within the prospects.
Snag snagOf(const Rule& rule, const Prospects& prospects);
/// Why the condition never holds.
Snag snagOf(const Condition& condition, const Trigger& trigger, const Prospects& prospects);

/// The rules that may win.
std::vector<const Rule*> hopesIn(const Prospects& prospects);
/// Why the rule never wins, if it has a case that would.
Snag snagOfWin(const Rule& rule, const Prospects& prospects);

bool hasWin(const Rule& rule);

} // namespace understudy::bots::proofs
