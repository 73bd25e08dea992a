#pragma once

#include "learning/rules/learner.h"

namespace understudy {

/// An event, and the world as it saw it.
struct Situation {
    Event event;
    World world;
    /// The demonstration that it is from; none for one that was watched in play.
    DemonstrationId from{};
};

/// One situation, and every outcome that fits what was shown for it.
struct Example : Situation {
    Parts parts;
    /// With the dice's "sometimes": what happens the other times.
    std::optional<Parts> otherwise;
    Stance stance = Stance::Here;
};

/// All that a rule's demonstrations show about its trigger, oldest first.
struct Evidence {
    std::vector<Example> examples;
    /// For a pattern: what the maker left alone while showing it. That may mean "not this one", or only that
    /// one was enough to show.
    std::vector<Situation> leftAlone;
};

/// Reads the rule's demonstrations, with its tuned numbers in place of those that were shown.
Result<Evidence> evidenceFor(const Rule& rule, const Rulebook& rules);

/// Whether the event, this way round, is one of the trigger's.
bool isAbout(const Trigger& trigger, const Event& event, const Rulebook& rules);
/// The event, the same way round as the trigger.
Event orientedTo(const Trigger& trigger, const Event& event, World world, const Rulebook& rules);

} // namespace understudy
