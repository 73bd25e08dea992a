#pragma once

#include "learning/playtest/challenge.h"

#include <stop_token>

namespace understudy::bots {

/// Something that an act was seen to do from one cell.
struct Passage {
    /// Where the player ended up or, if it `opens`, the solid cell that it cleared, as digging does.
    Cell to;
    /// An index into `Soundings::acts`.
    std::uint16_t act = 0;
    /// In moves, with the work of opening what it needs.
    std::uint16_t cost = 1;
    bool opens = false;
    /// A solid cell that must have been opened first.
    std::optional<Cell> needs;
};

/// What came of putting the player on each cell of a board, and trying every key there.
struct Soundings {
    Area board;
    Size player;
    std::vector<Act> acts;
    /// By act: whether it makes something, as shooting does.
    std::vector<bool> makesThings;
    /// By `indexOf` the cell that they start from. An act that harms the player makes none.
    std::vector<std::vector<Passage>> passages;
    /// The cells from which one act won.
    std::vector<Cell> wins;

    std::size_t indexOf(Cell cell) const {
        const int index = (cell.y * board.size.width) + cell.x;
        return static_cast<std::size_t>(index);
    }
};

/// A level with nothing on it that moves, and the player to put there.
struct EmptyLevel {
    World world;
    Object player;

    /// There is none unless keys move a player on the grid, on a board that is small enough to probe.
    static std::optional<EmptyLevel> of(const Challenge& challenge);

    /// Takes away everything of these kinds, without any event.
    void clear(std::span<const KindId> kinds);
};

/// A stop leaves some cells untried.
Soundings probe(const Challenge& challenge, const EmptyLevel& level, const std::stop_token& stop);

bool isSolidAt(Cell cell, const World& world, const Rulebook& rules);

} // namespace understudy::bots
