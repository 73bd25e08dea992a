#pragma once

#include "learning/levels/study.h"

namespace understudy::levels {

/// What the graph should say of a level. A measure of 0 is not aimed at.
struct Aims {
    double sealed = 0;
    double cells = 0;
    double turns = 0;
    double risks = 0;
    double calm = 0;
    double cover = 0;
    double pushes = 0;
    bool isGated = false;

    /// How far it falls short, on the scale of `Weave::cost`.
    double costOf(const Appraisal& appraisal) const;
};

/// The measures of the maker's levels on average, scaled by the size and the difficulty.
Aims aimsFor(const Study& study, Size size, int difficulty);

/// 1 at the maker's own difficulty, and evenly on to those at the two ends.
double factorAt(int difficulty, double easiest, double hardest);

} // namespace understudy::levels
