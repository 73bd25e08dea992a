#pragma once

#include "tests/support/games.h"

// Small games that are played with the mouse.
namespace understudy {

/// On an empty board of 20 by 10, but for a dot in its corner that scores when clicked, lines become walls.
Game inkGame(int inkCells);

/// A free paddle, at the bottom of a board of 20 by 3, follows the pointer across.
Game pointerGame();

/// A hero with weight stands at the left of a floor, with 11 rows above it. Space makes it jump so high, and
/// Right walks it. The camera follows it.
Game jumpingGame(int cells);

} // namespace understudy
