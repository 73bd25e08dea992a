#pragma once

#include "core/model/board.h"

namespace understudy {

/// The board with the object of kind `from` that it places over `area` made one of kind `to`. The legend
/// gains a symbol for that.
Board withKindAt(const Board& board, Area area, KindId from, KindId to, std::vector<Stack>& legend);

} // namespace understudy
