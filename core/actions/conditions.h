#pragma once

#include "core/engine/scene.h"

namespace understudy {

/// What a condition is judged on.
struct Moment {
    const Event& event;
    const Scene& scene;
    /// If set, every test is about this thing, which need not be on the board.
    const Thing* standIn = nullptr;
};

/// Whether a test that looks for the group finds it in a thing of this kind.
inline bool countsAs(Group group, KindId kind, const Rulebook& rules) {
    return group == Group::anything() ? !rules.kind(kind).isGround() : rules.covers(group, kind);
}

/// The thing that fills the role: for a group, its first. In a pattern of empty cells the mover is a thing
/// with no id, in that cell.
std::optional<Thing> thingFor(const Role& role, const Moment& moment);

/// The number that a test looks at, or 1 or 0 for one that asks yes or no. None if nothing fills its role.
std::optional<int> measure(const Test& test, const Moment& moment);

bool passes(const Test& test, std::optional<int> measured);
inline bool holds(const Test& test, const Moment& moment) { return passes(test, measure(test, moment)); }

/// The first case whose condition holds; null if none does.
const Case* caseFor(const Rule& rule, const Moment& moment);

} // namespace understudy
