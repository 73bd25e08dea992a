#pragma once

#include "learning/playtest/challenge.h"

namespace understudy::bots::proofs {

/// Whether a player may come to this start with another count, carried in from the level before.
bool mayBeCarriedIn(CounterId counter, const Challenge& challenge);

/// Whether any rule that does something waits for the counter or tests it, be it the game's or a thing's own.
bool isHeeded(CounterId counter, const Game& game);

/// Whether play goes on just the same without it: a sound, a message, or a count that no rule heeds.
bool isOnlyForShow(const Action& action, const Game& game);

} // namespace understudy::bots::proofs
