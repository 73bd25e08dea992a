#pragma once

#include "learning/rules/example.h"

// What anyone who has played with things that fall takes for granted.
namespace understudy {

/// It stands on something solid, and there is nothing solid to stand on ahead.
Condition atBrink();
/// Whether that is so of a thing that walks by itself.
bool walksAtBrink(const Thing& thing, const World& world, const Rulebook& rules);

/// What goes without saying, if all the examples of a body's meeting with scenery show this outcome: a block
/// that is bumped from below is not bumped by standing on it, a spring is only a spring from above, and a
/// walker that turns at a wall does not turn at the floor. Otherwise empty.
Condition unspokenConditionOf(const Outcome& outcome, std::span<const Example* const> examples,
                              const Rulebook& rules);

/// Whether the two show the same jump from the same footing, but for its size. That is a jump drawn afresh,
/// and no call for a condition.
bool isJumpRedrawn(const Example& older, const Example& newer);

} // namespace understudy
