#pragma once

#include "core/model/condition.h"
#include "core/model/key.h"
#include "core/model/remark.h"

namespace understudy {

enum class Cause : std::uint8_t {
    Start,
    Press,
    Release,
    Blocked,
    Edge,
    Touch,
    Separate,
    Gone,
    Counter,
    Click,
    Timer,
    Covered,
    Pattern,
    Rest,
    Stroke,
    /// The maker shows something, and its cause is still to be found. No rule has this one.
    Unasked
};

constexpr std::size_t causeCount = static_cast<std::size_t>(Cause::Unasked) + 1;

/// Whether two objects take part.
constexpr bool isContact(Cause cause) {
    return cause == Cause::Blocked || cause == Cause::Touch || cause == Cause::Separate;
}
/// Whether its events have an `other`.
constexpr bool hasOther(Cause cause) { return isContact(cause) || cause == Cause::Covered; }

/// Whether it can be about the game, or an empty cell, and no object.
constexpr bool mayLackMover(Cause cause) {
    return cause == Cause::Start || cause == Cause::Press || cause == Cause::Counter ||
           cause == Cause::Timer || cause == Cause::Pattern || cause == Cause::Stroke;
}

/// Whether it is all the same which of the two moved.
constexpr bool isMutual(Cause cause) { return cause == Cause::Touch || cause == Cause::Separate; }

/// The value of an `edge` at which a body drops through the bottom of the board. That has a rule of its own,
/// since falling down a pit is seldom meant to end as walking into the side does.
constexpr int fallsOff = 1;

/// The events that a rule answers. Fields that the cause has no use for keep their defaults.
struct Trigger {
    Cause cause = Cause::Start;
    /// None for a key press, a stroke, a counter or timer of the game's, the start of the level itself, and a
    /// pattern of empty cells.
    Group subject;
    /// What is met; what covers the subject; or what a pattern's empty cells are next to.
    Group other;
    Key key{};
    CounterId counter{};
    /// The number that a counter reaches, a timer's ticks or, for an edge, `fallsOff`.
    int value = 0;
    /// A timer goes off once, and not again and again.
    bool once = false;

    friend bool operator==(const Trigger&, const Trigger&) = default;
};

/// Every timer is a clock of its own, so no two have the same events.
constexpr bool sameEvents(const Trigger& a, const Trigger& b) {
    return (a == b && a.cause != Cause::Timer) ||
           (a.cause == b.cause && isMutual(a.cause) && a.subject == b.other && a.other == b.subject);
}

/// The kinds that can fill a role.
constexpr Group groupOf(const Role& role, const Trigger& trigger) {
    if (role.who == Role::Who::Mover)
        return trigger.subject;
    return role.who == Role::Who::Other ? trigger.other : role.group;
}

/// Actions in order. Empty for "nothing happens".
using Outcome = std::vector<Action>;

struct Case {
    Condition condition;
    /// At least one. Chance picks among several, evenly.
    std::vector<Outcome> outcomes;

    friend bool operator==(const Case&, const Case&) = default;
};

/// A number that the maker changed on a card: wherever the learner finds `shown`, the rule has `chosen`.
template <typename T> struct Tuning {
    T shown;
    T chosen;

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// A sound or message given to a rule afterwards: the example is read as if it showed this, and no other of
/// its form. With no text, it shows none.
struct Dub {
    DemonstrationId example{};
    Remark remark;

    friend bool operator==(const Dub&, const Dub&) = default;
};

struct Rule {
    RuleId id{};
    Trigger trigger;
    /// The first whose condition holds is played.
    std::vector<Case> cases;
    /// Readings that the maker chose by hand. Relearning prefers them wherever they still fit.
    std::vector<Action> pinned;
    std::vector<DemonstrationId> examples;
    std::vector<Test> pinnedTests;
    std::vector<Tuning<Action>> tunedActions;
    std::vector<Tuning<Test>> tunedTests;
    std::vector<Dub> dubs;

    bool isPinned() const {
        return !pinned.empty() || !pinnedTests.empty() || !tunedActions.empty() || !tunedTests.empty();
    }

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

/// Whether it ever does anything.
inline bool acts(const Rule& rule) {
    return anyAction(rule, [](const Action&) { return true; });
}

} // namespace understudy
