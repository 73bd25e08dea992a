#pragma once

#include "core/model/game.h"
#include "learning/levels/workshop.h"

namespace understudy {

/// A PNG of the levels that are to follow the game's own, each with its number and difficulty. It needs no
/// display.
Result<> saveContactSheet(const Game& game, std::span<const levels::NewLevel> made, const std::string& path);

} // namespace understudy
