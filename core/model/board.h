#pragma once

#include "core/model/kind.h"

#include <functional>
#include <span>

namespace understudy {

/// The kinds in one cell, lowest first, and the letter that spells them in a file.
struct Stack {
    std::string symbol;
    std::vector<KindId> kinds;

    friend bool operator==(const Stack&, const Stack&) = default;
};

/// A level as it was drawn. Playing never alters it.
struct Board {
    Size size;
    std::vector<Stack> stacks;
    /// Row by row, each an index into `stacks`.
    std::vector<std::uint16_t> cells;

    friend bool operator==(const Board&, const Board&) = default;
};

/// Visits each object that the board places, in reading order. A larger one is placed by its top-left
/// symbol, and absorbs the same symbols beneath it.
void forEachPlacement(const Board& board, std::span<const Kind> kinds,
                      const std::function<void(KindId, Cell)>& visit);

} // namespace understudy
