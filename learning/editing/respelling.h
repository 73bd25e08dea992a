#pragma once

#include "core/model/game.h"

namespace understudy {

/// The legend's entry for the pile, which it gains if it has none: by the symbol that is `wanted` if that is
/// free, else by the first letter of the top kind's name, else by any.
Stack spelled(const Pile& pile, Game& game, const std::string& wanted = {});

/// The board with the object of kind `from` that it places over `area` made one of kind `to`.
Board withKindAt(Board board, Area area, KindId from, KindId to, Game& game);

} // namespace understudy
