#pragma once

#include "core/model/action.h"
#include "core/model/key.h"

namespace understudy {

enum class Cause : std::uint8_t { Start, Press, Release, Blocked, Edge, Touch, Separate, Gone, Counter };
constexpr std::size_t causeCount = static_cast<std::size_t>(Cause::Counter) + 1;

/// Whether two objects take part.
constexpr bool isContact(Cause cause) {
    return cause == Cause::Blocked || cause == Cause::Touch || cause == Cause::Separate;
}
/// Whether it is all the same which of the two moved.
constexpr bool isMutual(Cause cause) { return cause == Cause::Touch || cause == Cause::Separate; }

/// The events that a rule answers. Fields that the cause has no use for keep their defaults.
struct Trigger {
    Cause cause = Cause::Start;
    /// None for a key press, a counter of the game's, and the start of the level itself.
    Group subject;
    Group other;
    Key key{};
    CounterId counter{};

    friend bool operator==(const Trigger&, const Trigger&) = default;
};

constexpr bool sameEvents(const Trigger& a, const Trigger& b) {
    return a == b ||
           (a.cause == b.cause && isMutual(a.cause) && a.subject == b.other && a.other == b.subject);
}

/// The kinds that can fill a role.
constexpr Group groupOf(const Role& role, const Trigger& trigger) {
    if (role.who == Role::Who::Mover)
        return trigger.subject;
    return role.who == Role::Who::Other ? trigger.other : role.group;
}

struct Test {
    enum class Of : std::uint8_t { SideHit, CounterAtLeast };

    Of of = Of::SideHit;
    bool negated = false;
    Cell side;
    CounterId counter{};
    int value = 0;

    friend bool operator==(const Test&, const Test&) = default;
};

/// Holds when all its tests do, and so always when it is empty.
using Condition = std::vector<Test>;
/// Actions in order. Empty for "nothing happens".
using Outcome = std::vector<Action>;

struct Case {
    Condition condition;
    /// At least one. Chance picks among several, evenly.
    std::vector<Outcome> outcomes;

    friend bool operator==(const Case&, const Case&) = default;
};

struct Rule {
    RuleId id{};
    Trigger trigger;
    /// The first whose condition holds is played.
    std::vector<Case> cases;
    /// Readings that the maker chose by hand. Relearning prefers them wherever they still fit.
    std::vector<Action> pinned;
    std::vector<DemonstrationId> examples;

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// Visits the actions of every case and outcome.
template <typename Visit> void forEachAction(const Rule& rule, Visit visit) {
    for (const Case& branch : rule.cases)
        for (const Outcome& outcome : branch.outcomes)
            for (const Action& action : outcome)
                visit(action);
}

template <typename Check> bool anyAction(const Rule& rule, Check check) {
    bool found = false;
    forEachAction(rule, [&](const Action& action) { found = found || check(action); });
    return found;
}

} // namespace understudy
