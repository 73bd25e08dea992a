#pragma once

#include "learning/levels/chance.h"
#include "learning/levels/habits/patterns.h"

namespace understudy::levels {

/// The terrain that is wanted.
struct Look {
    /// By bin.
    std::vector<float> counts;
    /// By cell, with a bit for each of the first 64 tiles: those that would copy one of the maker's levels
    /// there. It may be empty.
    Raster<std::uint64_t> copies;
};

/// Terrain, with a running measure of how far it is from a look: the cost of its strange squares and its
/// copied cells, and the Hellinger distance of its other counts from those wanted. A change costs only the
/// cells that it touches.
class Weave {
public:
    /// The patterns and the look must outlive it.
    Weave(const Patterns& patterns, const Look& look, Layout layout);

    const Layout& layout() const { return layout_; }
    double cost() const { return cost_; }
    int strangeSquares() const { return counts_[Patterns::strangeTiles] + counts_[Patterns::strangeGrains]; }
    bool isStrangeAt(Cell cell) const { return Patterns::isStrange(bins_[cell]); }
    /// Most likely one that is part of a strange square, if there is any.
    Cell anyFlaw(Dice& dice) const;

    /// The cost lags until `recount`.
    void set(Cell cell, Tile tile);
    /// Says whether any cell has changed since the last `keep` or `undo`.
    bool recount();
    void keep();
    void undo();

private:
    double costOfCopy(Cell cell) const;
    void count(Patterns::Bin bin, int by);
    void recountAt(Cell spot);

    const Patterns* patterns_;
    const Look* look_;
    Layout layout_;
    Raster<Patterns::Bins> bins_;
    std::vector<int> counts_;
    double cost_ = 0;
    /// What `undo` puts back.
    std::vector<std::pair<Cell, Tile>> formerTiles_;
    std::vector<std::pair<Cell, Patterns::Bins>> formerBins_;
    double formerCost_ = 0;
    Mask isRecounted_;
};

} // namespace understudy::levels
