#pragma once

#include "learning/playtest/proofs/prospects.h"

namespace understudy::bots::proofs {

/// What a `covered` rule cannot do without: so many things, on cells from which they can still get to their
/// places.
struct Quota {
    std::vector<KindId> kinds;
    Zone useful;
    std::size_t needed = 0;

    /// How many count toward it, in the start or in any world that play leads to.
    std::size_t countIn(const World& world) const;
};

/// Whether the rule fires only when its own cover holds. Another rule's cover may raise an event that it
/// answers.
bool answersOnlyItsOwn(const Rule& rule, const Prospects& prospects);

/// The things that it wants covered which never move or go.
std::vector<Thing> fixturesOf(const Trigger& covered, const Prospects& prospects);

/// None if nothing of the sort can be said of the rule.
std::optional<Quota> quotaOf(const Rule& rule, const Prospects& prospects);

} // namespace understudy::bots::proofs
