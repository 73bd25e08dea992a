#pragma once

#include "learning/playtest/challenge.h"

namespace understudy::levels {

/// A win that takes no thought.
enum class Shortcut : std::uint8_t { None, Waiting, OneKey, OneLine, FewMoves };

/// In a grid game, a level must take so many.
constexpr int fewestMoves = 10;

/// Tries doing nothing, holding each key, drawing straight lines toward the goal and, on the grid, every play
/// of fewer than `fewestMoves`. `proof` wins the level, and tells how long to try for.
Shortcut shortcutIn(const bots::Challenge& challenge, const bots::Plan& proof);

/// Only the first three of those, for so long. It needs no proof.
Shortcut plainShortcutIn(const bots::Challenge& challenge, int ticks);

} // namespace understudy::levels
