#pragma once

#include "learning/levels/chance.h"
#include "learning/levels/habits/palette.h"

namespace understudy::levels {

/// Where the maker puts each kind of thing: on what, beside what, in which part of the board, and how far
/// from the others.
class Seating {
public:
    /// A thing that costs so much is where it cannot be: in a wall, off the board, or on top of another.
    static constexpr float misfit = 20;

    /// The palette must outlive it.
    Seating(const Palette& palette, std::span<const Blueprint> examples);

    /// How unlike the maker it is to put the cluster there. It is 0 for a place such as they have used.
    float costOf(const Cluster& cluster, const Layout& terrain) const;
    /// Likewise, for being so near all the other things.
    float crowdingOf(std::size_t index, const std::vector<Cluster>& things, int boardWidth) const;

    /// Moves it to the best place in so many columns, picked by chance. It keeps off locked cells.
    void seat(std::size_t index, std::vector<Cluster>& things, const Layout& terrain, const Mask& locks,
              int columns, Dice& dice) const;

private:
    static constexpr std::size_t looks = 11;
    /// What a thing has under and around it.
    using Surroundings = std::array<std::uint16_t, looks>;

    struct Habit {
        int things = 0;
        int clusters = 0;
        /// By look, and then by what it shows.
        std::array<std::vector<bool>, looks> seen;
        /// The part of the board that their middles are in, in shares of its size.
        Spot least{1, 1};
        Spot most{0, 0};
        /// By kind: the least gap that was left between them.
        std::vector<std::uint8_t> gaps;
        /// How many had nothing solid beneath them.
        int afloat = 0;
        float certainty = 0;
    };

    Surroundings surroundingsOf(Area thing, const Layout& terrain) const;
    bool isAfloat(Area thing, const Layout& terrain) const;
    void learn(const Cluster& cluster, const Blueprint& example);
    float costOf(const Habit& habit, Area thing, const Layout& terrain) const;
    const Habit& habitOf(KindId kind) const { return habits_[models_[numberOf(kind)]]; }

    const Palette& palette_;
    /// By kind: whose habit it has. Those of a family that move have one between them.
    std::vector<std::size_t> models_;
    std::vector<Habit> habits_;
};

} // namespace understudy::levels
