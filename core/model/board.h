#pragma once

#include "core/model/grid.h"
#include "core/model/kind.h"

#include <functional>
#include <span>

namespace understudy {

/// One thing as a level places it.
struct Piece {
    KindId kind{};
    /// Zero if it was given none.
    Cell facing;

    friend bool operator==(Piece, Piece) = default;
};

/// Lowest first, and no kind twice.
using Pile = std::vector<Piece>;

/// What is in one cell, and the letter that spells that in a file.
struct Stack {
    std::string symbol;
    Pile pieces;

    bool has(KindId kind) const;

    friend bool operator==(const Stack&, const Stack&) = default;
};

/// A level as it was drawn. Playing never alters it.
struct Board {
    Size size;
    std::vector<Stack> stacks;
    /// Each an index into `stacks`.
    Grid cells;
    /// May be empty.
    std::string title;
    /// It is known that no cell is absorbed, so what covers a cell can be found without reading the whole
    /// board.
    bool hasOnlyCorners = false;

    static Board blank(Size size) { return {size, {{" ", {}}}, Grid(size)}; }

    Area area() const { return {{}, size}; }
    const Stack& at(Cell cell) const { return stacks[cells.at(cell)]; }

    /// The order of `stacks`, and any that no cell has, make no difference.
    friend bool operator==(const Board& a, const Board& b);
};

/// A piece, and where its top-left corner is.
struct Placement {
    Piece piece;
    Cell at;

    friend bool operator==(Placement, Placement) = default;
};

/// Visits each object that the board places, in reading order. A larger one is placed by its top-left
/// symbol, and absorbs the same symbols beneath it.
void forEachPlacement(const Board& board, std::span<const Kind> kinds,
                      const std::function<void(Piece, Cell)>& visit);

/// Visits each piece of a kind that is larger than a cell, whether it places an object or is absorbed.
void forEachLargePiece(const Board& board, std::span<const Kind> kinds,
                       const std::function<void(Piece, Cell, bool isCorner)>& visit);

/// The things of more than one cell that overlap the area, in reading order and lowest first in a cell.
std::vector<Placement> largeThingsIn(const Board& board, std::span<const Kind> kinds, Area area);

/// The longest side, in cells, of anything that the board's stacks hold.
int largestSideOn(const Board& board, std::span<const Kind> kinds);

/// Whether any cell is absorbed by a larger thing.
bool absorbsAny(const Board& board, std::span<const Kind> kinds);

/// The first thing that does not lie wholly on the board, if any does not.
std::optional<Placement> firstMisfit(const Board& board, std::span<const Kind> kinds);

} // namespace understudy
