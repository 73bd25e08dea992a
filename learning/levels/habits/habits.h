#pragma once

#include "learning/levels/habits/patterns.h"
#include "learning/levels/habits/seating.h"

namespace understudy::levels {

/// A run or block of one tile.
struct Slab {
    Area area;
    Tile tile = 0;
};

/// Slabs that paint the layout over `ground`, the largest first.
std::vector<Slab> slabsOf(const Layout& layout, const Layout& ground);

/// All that is read from the maker's levels about how they make them. It never changes, so threads may share
/// one.
class Habits {
public:
    /// There must be an example. The palette also covers the `others`.
    Habits(const Rulebook& rules, std::span<const Shared<Board>> examples,
           std::span<const Shared<Board>> others);
    Habits(const Habits&) = delete;
    Habits& operator=(const Habits&) = delete;

    const Palette& palette() const { return palette_; }
    const std::vector<Blueprint>& examples() const { return examples_; }
    /// The examples' terrain and then, unless it has a left and a right, their mirror images.
    const std::vector<Layout>& layouts() const { return layouts_; }
    const Patterns& patterns() const { return patterns_; }
    const Seating& seating() const { return seating_; }
    /// The left and right halves of every level mirror each other.
    bool isSymmetric() const { return isSymmetric_; }
    /// Those of all the examples, each with the height of its level.
    const std::vector<std::pair<Slab, int>>& slabs() const { return slabs_; }
    /// The commonest wall, if there is any.
    std::optional<Tile> wall() const { return wall_; }

    /// What a level from scratch starts as: the commonest tile, in the frame that the examples have.
    Layout groundAt(Size size) const;
    /// The cells of that frame that no example differs in.
    Mask frameAt(Size size) const;
    /// The counts of patterns for a level of that size, mostly after one of the `layouts`. Some stretches of
    /// that count for more than others, by chance, so that one new level has more of this and another more of
    /// that.
    std::vector<float> countsLike(std::size_t model, Size size, Dice& dice) const;

private:
    /// One edge of the board.
    struct Border {
        Tile tile = 0;
        /// Of its cells, in all the examples.
        double share = 0;
    };

    void readBorders();

    Palette palette_;
    std::vector<Blueprint> examples_;
    std::vector<Layout> layouts_;
    Patterns patterns_;
    Seating seating_;
    bool isSymmetric_;
    Tile commonest_ = 0;
    std::optional<Tile> wall_;
    /// As `fourWays`.
    std::array<Border, 4> borders_;
    std::vector<std::pair<Slab, int>> slabs_;
};

} // namespace understudy::levels
