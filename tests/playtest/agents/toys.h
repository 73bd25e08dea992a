#pragma once

#include "learning/playtest/challenge.h"
#include "tests/support/games.h"
#include "tests/support/rule_text.h"

// Toy games for the agents. In each the hero wins by touching the ball, and loses by touching a ghost or a
// pit.
namespace understudy::bots::toys {

/// The arrows step. `more` is further rules, each with a comma before it.
Game maze(const Rows& rows, const std::string& more = {}, std::string_view patch = "{}");

/// Under eight rows of sky, Left and Right run and Space jumps three cells high. Ghosts walk left, and `r` is
/// solid only from above.
Game sideOn(const Rows& ground, const std::string& footing = "ground");

Challenge challengeOf(const Game& game);

} // namespace understudy::bots::toys
