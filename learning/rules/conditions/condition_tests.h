#pragma once

#include "learning/rules/example.h"

// Which tests are worth trying for a rule, and which of them makers usually mean.
namespace understudy {

/// The tests that might tell the examples apart, without their numbers.
std::vector<Test> testsFor(const Trigger& trigger, std::span<const Example> examples, const Rulebook& rules);

/// The lower, the likelier. A plain test costs about a hundred.
int costOf(const Test& test, const Trigger& trigger, std::span<const Example> examples,
           const Rulebook& rules);

} // namespace understudy
