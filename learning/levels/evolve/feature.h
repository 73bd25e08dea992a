#pragma once

#include "learning/levels/habits/habits.h"

namespace understudy::levels {

/// A piece of terrain: a run or block of one tile, or a block that is cut from one of the maker's levels.
struct Feature {
    Area area;
    Tile tile = 0;
    /// If it is cut from somewhere, and what is added to a cell to find it there.
    const Layout* source = nullptr;
    Cell offset;

    Tile tileAt(Cell cell) const {
        return source != nullptr ? (*source)[source->area().fit({cell + offset, {}})] : tile;
    }
    Feature moved(Cell by) const { return {area.moved(by), tile, source, offset - by}; }

    friend bool operator==(const Feature&, const Feature&) = default;
};

/// A new one such as the maker might draw, at or near that cell.
Feature featureNear(Cell cell, const Layout& terrain, const Habits& habits, Dice& dice);

/// The same, moved or stretched a little.
Feature nudged(Feature feature, Dice& dice);

} // namespace understudy::levels
