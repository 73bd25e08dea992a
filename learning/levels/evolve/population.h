#pragma once

#include "learning/levels/evolve/breeder.h"

namespace understudy::levels {

/// Designs that breed, a child to each generation.
class Population {
public:
    /// The breeder and the dice must outlive it. A child is tried with `changes` mutations.
    Population(Breeder& breeder, Dice& dice, Design founder, int changes);

    void breed(double heat);
    void furnish() { breeder_.furnish(designs_); }
    void rejudge();

    const Design& best() const;

private:
    const Design& parent();
    /// Culls a crowded population: the unfit, and those that are hardly unlike a fitter one.
    void plague();

    Breeder& breeder_;
    Dice& dice_;
    std::vector<Design> designs_;
    int changes_;
    int generations_ = 0;
};

} // namespace understudy::levels
