#pragma once

#include "learning/levels/aims.h"
#include "learning/levels/habits/weave.h"

namespace understudy::levels {

/// A wish, worked out for one new level.
struct Brief {
    /// What features are painted on.
    Layout ground;
    Mask locks;
    /// With a base: its terrain, to start from and to differ from.
    std::optional<Layout> base;
    /// Everything that the level will have on it. Only a base's things have places yet.
    std::vector<Cluster> cast;
    /// How many of `cast`, from the first, have places.
    std::size_t seated = 0;
    Look look;
    Aims aims;

    Size size() const { return ground.size(); }
};

/// Picks one of the maker's levels to take after, and scales its things and its measures by the size and the
/// difficulty.
Brief briefFor(const Study& study, const Wish& wish, Dice& dice);

} // namespace understudy::levels
