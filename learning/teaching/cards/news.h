#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"
#include "learning/rules/induction.h"

namespace understudy {

/// Says in a sentence what learning again has changed about a rule.
Sentence newsOf(const Rule& before, const Induction& after, const Game& game);

/// Says what something shown unasked has been put down to.
Sentence newsOfCause(const Rule& rule, const Game& game);

} // namespace understudy
