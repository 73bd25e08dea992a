#pragma once

#include "core/engine/rulebook.h"

namespace understudy::levels {

/// A level's graph, as it is shown to the maker.
struct WayMap {
    /// Cells that the player can come to, joined by moves that can be taken straight back.
    std::vector<std::vector<Cell>> areas;
    /// Moves that cannot be: one for each two areas, from the cell that it leaves to that where it comes to
    /// rest.
    std::vector<std::pair<Cell, Cell>> falls;
    /// Cells that take an action to open, or that open once all is gathered.
    std::vector<Cell> openings;
    /// Goals and places that cannot be come to.
    std::vector<Cell> sealed;
};

/// There is none unless keys move a player, and the level has one and is no larger than new levels may be.
std::optional<WayMap> wayMapOf(const Rulebook& rules, const Shared<Board>& level);

} // namespace understudy::levels
