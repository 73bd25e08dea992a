#pragma once

#include "learning/levels/habits/habits.h"

namespace understudy::levels {

/// What the numbers of things are multiplied by.
struct Scales {
    /// With one, the numbers are first those that the examples have on average for so much room.
    std::optional<Size> size;
    double dangers = 1;
    double goals = 1;
};

/// Drops some of a level's things, and adds others such as the maker's levels have. A kind that every level
/// has just one group of stays so, and things that are to cover others stay as many more or fewer than those.
/// Those that were there come first, and it gives their number.
std::size_t recast(std::vector<Cluster>& things, const Habits& habits, Scales scales, Dice& dice);

} // namespace understudy::levels
