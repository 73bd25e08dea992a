#pragma once

#include "tests/support/games.h"

namespace understudy {

/// A hero steps with the arrows, and wins by eating every dot. A pit loses.
Game vaultGame(const std::vector<Rows>& levels);

/// With two small levels of walls, dots and pits.
Game vaultGame();

} // namespace understudy
