#pragma once

#include "core/model/sentence.h"
#include "learning/teaching/timeline.h"

namespace understudy {

/// Why an event came out as it did.
struct Explanation {
    /// "The knight ran into the door."
    Sentence event;
    /// None if the event had no rule. The rule may have been changed or forgotten since.
    RuleId rule{};
    /// The rule as it then read, or that there was none.
    Sentence ruleWords;
    /// Each condition that was looked at, and how it stood: "keys is at least 1: no, it was 0."
    /// Then how it stood with what the actions need: "The fox was in the air."
    std::vector<Sentence> conditions;
    /// The example behind what happened, if there is one, and its words.
    DemonstrationId example{};
    Sentence exampleWords;
};

Explanation explain(const Recollection& past);

} // namespace understudy
