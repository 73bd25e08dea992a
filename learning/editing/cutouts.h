#pragma once

#include "learning/editing/edit.h"

// What an editor asks of a board in order to make an edit.
namespace understudy {

/// The things that overlap the area, in reading order and lowest first in a cell.
std::vector<Placement> placementsIn(const Board& board, std::span<const Kind> kinds, Area area);

/// The things that lie wholly in the area; with `only`, just those of that kind.
Cutout copyOf(const Board& board, std::span<const Kind> kinds, Area area, std::optional<KindId> only = {});

enum class Flip : std::uint8_t { LeftRight, UpDown };

/// Facings are mirrored too.
Cutout flipped(Cutout cutout, std::span<const Kind> kinds, Flip flip);

/// The cells that a fill reaches from `start`: those joined to it side by side, and covered by the same
/// kinds.
std::vector<Cell> floodFrom(const Board& board, std::span<const Kind> kinds, Cell start);

/// With no gaps, from one end to the other.
std::vector<Cell> lineBetween(Cell from, Cell to);

} // namespace understudy
