#pragma once

#include "core/model/board.h"
#include "learning/levels/raster.h"

#include <bit>

namespace understudy::levels {

/// The terrain of one cell: a number from the game's `Palette`.
using Tile = std::uint16_t;
using Layout = Raster<Tile>;

/// One thing, or several of a kind that are placed together, as an arch of coins is.
struct Cluster {
    static constexpr int side = 8;

    Piece piece;
    /// Of one of its things.
    Size each;
    Cell at;
    /// A bit for each thing's corner, in reading order, in a square of `side` cells from `at`.
    std::uint64_t corners = 1;
    /// It has a mirror image on the other side of the board.
    bool isTwinned = false;
    bool isLocked = false;

    int count() const { return std::popcount(corners) * (isTwinned ? 2 : 1); }
    /// Without its twin.
    Area area() const;

    /// Visits the cells that each of its things takes up.
    template <typename Visit> void forEachThing(int boardWidth, Visit visit) const {
        for (std::uint64_t left = corners; left != 0; left &= left - 1) {
            const int bit = std::countr_zero(left);
            const Area thing{at + Cell{bit % side, bit / side}, each};
            visit(thing);
            if (isTwinned)
                visit(Area{{boardWidth - thing.right(), thing.at.y}, each});
        }
    }

    friend bool operator==(const Cluster&, const Cluster&) = default;
};

/// A level as the generators see it: the lie of the land, and the things that are set down on it.
struct Blueprint {
    Layout terrain;
    std::vector<Cluster> things;

    Size size() const { return terrain.size(); }

    template <typename Visit> void forEachThing(Visit visit) const {
        for (const Cluster& cluster : things)
            cluster.forEachThing(size().width, [&](Area area) { visit(cluster.piece.kind, area); });
    }

    friend bool operator==(const Blueprint&, const Blueprint&) = default;
};

} // namespace understudy::levels
