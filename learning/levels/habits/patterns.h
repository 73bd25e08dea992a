#pragma once

#include "learning/levels/habits/palette.h"

#include <tsl/robin_map.h>

namespace understudy::levels {

/// The small pictures that the maker's terrain is made of: squares of 2 x 2 tiles, and of 3 x 3 grains. Each
/// has a bin to be counted in, and so have a tile in each band of rows, and an outline in each zone.
class Patterns {
public:
    using Bin = std::uint32_t;
    /// Those that one spot adds to. A spot is a cell, or lies just beyond the right or bottom edge.
    using Bins = std::array<Bin, 4>;
    /// For nothing to count, and for squares that the maker never drew.
    static constexpr Bin noBin = 0;
    static constexpr Bin strangeTiles = 1;
    static constexpr Bin strangeGrains = 2;

    /// The palette must outlive it.
    Patterns(const Palette& palette, std::span<const Layout> layouts);

    std::size_t bins() const { return bins_; }
    Bins binsAt(const Layout& layout, Cell spot) const;
    /// How much its count matters. Squares matter less where the maker's own levels keep showing new ones.
    float weightOf(Bin bin) const { return weights_[bin]; }
    /// The counts that a layout like this one would have at that size. `emphasis` is empty, or says how many
    /// times each of its columns counts.
    std::vector<float> countsOf(const Layout& layout, Size size, std::span<const float> emphasis = {}) const;

    static Area spotsOf(Size size) { return {{}, {size.width + 1, size.height + 1}}; }
    static bool isStrange(const Bins& bins) { return bins[0] == strangeTiles || bins[1] == strangeGrains; }

private:
    struct Scramble {
        std::size_t operator()(std::uint64_t key) const;
    };
    using Known = tsl::robin_map<std::uint64_t, Bin, Scramble>;
    struct Squares {
        std::uint64_t tiles = 0;
        std::uint64_t grains = 0;
        bool hasOutline = false;
    };

    Squares squaresAt(const Layout& layout, Cell spot) const;

    const Palette& palette_;
    Known byTiles_;
    Known byGrains_;
    Bin bins_ = 0;
    std::vector<float> weights_;
};

} // namespace understudy::levels
