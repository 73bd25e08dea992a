#pragma once

#include "core/engine/rulebook.h"
#include "tests/bench/simulated/setting.h"

namespace understudy::simulated {

/// The game that the simulated teacher has in mind.
struct HiddenGame {
    std::uint64_t seed = 0;
    Setting setting;
    /// The rules that were drawn, with ids from 1.
    std::vector<Rule> drawn;
    /// Those, and then "nothing happens" for every other contact.
    Rulebook rules;
    /// How many rules were drawn again because a branch never fired, and how often the whole game was.
    int rulesRedrawn = 0;
    int restarts = 0;
};

/// A game in which every rule and branch fires on the judge's boards. The learner has no say in it.
/// Unless it is given, the seed picks the number of rules, from 5 to 15.
HiddenGame drawHiddenGame(std::uint64_t seed, std::optional<int> rules = std::nullopt);

} // namespace understudy::simulated
