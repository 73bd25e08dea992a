#pragma once

#include "learning/rules/example.h"

namespace understudy {

/// What some examples agree on.
struct Agreement {
    Parts parts;
    std::vector<const Example*> examples;
};

/// The examples that one case of a rule explains.
struct Camp {
    /// Chance picks among several.
    std::vector<Agreement> outcomes;
};

/// The agreement with one more example, keeping only the readings that fit them all; none if some part is
/// left with none. Part by part, so the cost adds where the choices multiply. A part that one side lacks
/// keeps the readings that would do nothing there.
std::optional<Agreement> narrowed(const Agreement& agreement, const Example& example, const Rulebook& rules);

/// Whether one outcome could explain both.
bool agree(const Example& a, const Example& b, const Rulebook& rules);

/// Whether the two outcomes leave the same world there.
bool comeToTheSame(const Outcome& a, const Outcome& b, const Situation& situation, const Rulebook& rules);

/// Sorts examples, oldest first, into as few camps as it can find. One whose stance is Either joins the camp
/// of the earlier example that it is least `unlike`.
std::vector<Camp> campsOf(const std::vector<const Example*>& examples, const Rulebook& rules,
                          const std::function<int(const Example&, const Example&)>& unlike);

} // namespace understudy
