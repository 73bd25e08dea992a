#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// How a rule stands to the examples that it was learned from.
struct Review {
    struct Entry {
        DemonstrationId id{};
        /// Cut down to what this rule is about, and the same way round.
        Event event;
        /// The likeliest reading of what was shown.
        Outcome shown;
        /// False if a newer example has overruled it.
        bool stands = true;
    };

    /// Oldest first.
    std::vector<Entry> examples;
    /// The newest example disagrees with an earlier one.
    bool disputed = false;
    /// If which object it was tells the examples apart: the one that the newest is about.
    std::optional<Thing> odd;
    /// The rule with one reading, condition, scope or cause changed, for each other one that fits the
    /// examples, likeliest first. What is changed is pinned.
    std::vector<Rule> alternatives;
    /// If the newest example was shown unasked: the causes of the first few alternatives.
    std::vector<Event> causes;
};

/// This runs the learner.
Review reviewOf(const Rule& rule, const Rulebook& rules);

/// A demonstration's event, cut down to what one of the rules that it taught is about.
Event eventBehind(const Rule& rule, const Demonstration& shown);

} // namespace understudy
