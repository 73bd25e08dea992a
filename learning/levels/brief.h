#pragma once

#include "learning/levels/habits/weave.h"
#include "learning/levels/study.h"

namespace understudy::levels {

/// What the graph should say of a level. A measure of 0 is not aimed at.
struct Aims {
    double sealed = 0;
    double cells = 0;
    double turns = 0;
    double risks = 0;
    double cover = 0;
    double pushes = 0;

    /// How far it falls short, on the scale of `Weave::cost`.
    double costOf(const Appraisal& appraisal) const;
};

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
