#pragma once

#include "core/model/board.h"
#include "core/model/result.h"
#include "learning/levels/raster.h"

namespace understudy::levels {

/// A level to start from, which is itself never changed.
struct Base {
    Shared<Board> board;
    /// The cells that every new level keeps as they are. Empty, or of the board's size.
    Mask locks;
};

/// What the maker asks of a new level.
struct Wish {
    static constexpr int easiest = 1;
    static constexpr int likeTheMakers = 5;
    static constexpr int hardest = 10;
    static constexpr int shortestSide = 3;
    static constexpr int longestSide = 256;
    static constexpr std::size_t mostCells = 10'000;

    int difficulty = likeTheMakers;
    /// With none, that of one of the maker's levels. A base has its own.
    std::optional<Size> size;
    std::optional<Base> base;
};

/// Whether levels can be made at that size.
Result<> checkSize(Size size);

} // namespace understudy::levels
