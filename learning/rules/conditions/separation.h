#pragma once

#include "learning/rules/conditions/condition_survey.h"

namespace understudy {

/// What a condition is to tell apart.
struct Divide {
    /// The examples in which it must hold, and must not.
    Subset in;
    Subset out;
    /// What was watched or left alone. These only rank the conditions.
    Subset ratherIn;
    Subset ratherOut;

    /// What it costs to go against those.
    int frictionOf(const Subset& holds) const;
};

/// What it costs to go against so many events that were watched or left alone.
int frictionOf(std::size_t clashes);

struct Separation {
    Condition condition;
    Subset holds;
    /// Of its tests alone.
    int cost = 0;
};

/// The conditions that begin as `given` and divide the examples, best first. Clues come cheapest first.
std::vector<Separation> separationsOf(const std::vector<Clue>& clues, const Divide& divide,
                                      const Separation& given);

/// For when no one condition will do: several, each of which takes in some of the examples. An example that
/// nothing sets apart is left out.
std::vector<Separation> piecewiseSeparationOf(const std::vector<Clue>& clues, Divide divide,
                                              const Separation& given);

} // namespace understudy
