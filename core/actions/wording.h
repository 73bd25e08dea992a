#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

namespace understudy {

/// "The ball ran into the brick."
Sentence describe(const Event& event, const Game& game);
/// "When a ball runs into a wall"
Sentence describe(const Trigger& trigger, const Game& game);
/// "When a ball runs into a wall, it bounces off."
Sentence describe(const Rule& rule, const Game& game);
/// "the ball bounces off and the brick disappears", for use without its trigger.
Sentence describeEffect(const Rule& rule, const Game& game);
/// One outcome or condition of the rule's, for use without its trigger.
Sentence describe(const Outcome& outcome, const Rule& rule, const Game& game);
Sentence describe(const Condition& condition, const Rule& rule, const Game& game);

/// Says that the rule ran away, and quotes it.
Sentence describeRunaway(const Rule& rule, const Game& game);

} // namespace understudy
