#pragma once

#include "core/model/game.h"

#include <functional>

// Rewrites rules and demonstrations to speak of other kinds, for copying rules and for splitting a kind.
namespace understudy {

/// What to put in place of what. Each leaves things as they are unless it is given.
struct Recasting {
    /// The groups of triggers, roles and tests.
    std::function<Group(Group)> group = [](Group same) { return same; };
    /// The kinds that actions and gestures name.
    std::function<KindId(KindId)> kind = [](KindId same) { return same; };
    /// The kind, or the former kind, of a thing that came into being at `home`.
    std::function<KindId(KindId, Cell home)> kindOfThing = [](KindId same, Cell) { return same; };
};

Rule recast(Rule rule, const Recasting& recasting);
Demonstration recast(Demonstration shown, const Recasting& recasting);

/// Each gives it an id that is free, and returns that.
RuleId addRule(Game& game, Rule rule);
DemonstrationId addDemonstration(Game& game, Demonstration shown);

} // namespace understudy
