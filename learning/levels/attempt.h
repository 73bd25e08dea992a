#pragma once

#include "learning/levels/proving/examination.h"
#include "learning/levels/study.h"

namespace understudy::levels {

/// What one thread makes levels with.
struct Bench {
    const Study& study;
    /// Null for no graph.
    Surveyor* surveyor = nullptr;
    std::stop_token stop;
};

/// One run of a generator. The same wish and seed always give the same.
struct Attempt {
    /// Its first offer, before any repair.
    Blueprint raw;
    /// What the bots made of that once it was repaired, and of the last that it offered. Neither has a board
    /// if the graph saw no way to win it.
    Examination first;
    Examination last;
};

} // namespace understudy::levels
