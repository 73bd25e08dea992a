#pragma once

#include "learning/teaching/session.h"
#include "tests/support/games.h"

#include <random>

namespace understudy {

/// A small board of the toy game's kinds, strewn at random.
Rows randomRows(std::mt19937& chance);

/// The toy game on such a board. Half the time its kinds have every motion, shape and weight.
Game randomGame(std::mt19937& chance);

/// A maker with no plan: any command that makes sense now, with any gesture on any object.
Command randomCommand(const Session& session, std::mt19937& chance);

} // namespace understudy
