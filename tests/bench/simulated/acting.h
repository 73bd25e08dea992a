#pragma once

#include "core/engine/rulebook.h"
#include "tests/bench/simulated/luck.h"

#include <nlohmann/json.hpp>

namespace understudy::simulated {

/// One answer, as lines of the protocol.
struct Act {
    /// The gestures, and then Done.
    std::vector<nlohmann::json> lines;
    /// The hidden rules that it is about. Only the start of a level has more than one.
    std::vector<RuleId> rules;
};

/// Shows what the hidden game does at an event, with an unsteady hand. An action that would change nothing
/// there is not shown.
Act actOut(const Event& event, const World& world, const Rulebook& hidden, Luck& hand);

} // namespace understudy::simulated
