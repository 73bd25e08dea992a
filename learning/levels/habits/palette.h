#pragma once

#include "learning/levels/blueprint.h"
#include "learning/levels/habits/parts.h"

namespace understudy::levels {

/// Tiles that play alike have one grain, as all sorts of wall do.
using Grain = std::uint8_t;

/// The terrain that a game's levels are made of, and the way from boards to blueprints and back.
class Palette {
public:
    /// What lies beyond the board.
    static constexpr Tile outsideTile = 0xFFFF;
    static constexpr Grain outsideGrain = 127;

    /// It has a tile for all the terrain of these levels. Tile 0 is empty.
    Palette(Rulebook rules, Parts parts, std::span<const Shared<Board>> levels);

    const Rulebook& rules() const { return rules_; }
    const Part& partOf(KindId kind) const { return parts_[kind]; }
    std::size_t tiles() const { return piles_.size(); }
    const Pile& pileOf(Tile tile) const { return piles_[tile]; }
    Grain grainOf(Tile tile) const { return tile == outsideTile ? outsideGrain : grains_[tile]; }
    bool isSolid(Tile tile) const { return solid_[tile] != 0; }
    /// Solid, and not to be eaten through.
    bool isWall(Tile tile) const;

    /// Terrain that has no tile is taken for what is most like it. `locks` is empty or of the board's size.
    Blueprint read(const Board& board, const Mask& locks = {}) const;
    /// Its stacks have no symbols, unless the game's legend has them.
    Board write(const Blueprint& blueprint) const;

private:
    Pile terrainOf(const Board& board, Cell cell) const;
    Tile tileLike(const Pile& pile) const;
    void sortGrains();
    std::vector<Cluster> clustersOf(const Board& board, const Mask& locks) const;

    Rulebook rules_;
    Parts parts_;
    /// These three are by tile.
    std::vector<Pile> piles_{Pile{}};
    std::vector<Grain> grains_;
    std::vector<std::uint8_t> solid_;
};

} // namespace understudy::levels
