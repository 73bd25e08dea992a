#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/goals/goals.h"

namespace understudy::bots {

/// One stretch of the way to a win: a goal, and what must be brought to what to meet it.
struct Leg {
    Goal goal;
    /// The kinds of the goal's `subject`.
    std::vector<KindId> subjects;
    std::vector<KindId> movers;
    std::vector<KindId> targets;
    /// The player is among the movers.
    bool isWalked = false;
    /// For a `Count`: the least that one event adds to it or takes from it.
    int stride = 1;
    /// It is over once there is one of these.
    std::vector<KindId> makes;
    /// It opens something, and the win may not need that.
    bool isDetour = false;
};

/// In the order in which they are to be done: what must be gathered comes before where to go.
std::vector<Leg> legsTo(const Victory& victory, const Challenge& challenge);

/// Whatever the rules say may open a way: keys to pick up, switches to touch, scores to reach.
std::vector<Leg> detoursIn(const Challenge& challenge);

/// The highest value that any condition asks the counter to be at least, or 0.
int mostAskedOf(CounterId counter, const Rulebook& rules);

} // namespace understudy::bots
