#include "learning/playtest/goals/legs.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

bool includesPlayer(Group group, const Challenge& challenge) {
    return anyOf(challenge.repertoire().players,
                 [&](KindId kind) { return challenge.rules().covers(group, kind); });
}

bool isOnLevel(Group group, const Challenge& challenge) {
    return anyOf(kindsOf(group, challenge.rules()),
                 [&](KindId kind) { return !challenge.start().hasExactly(0, kind); });
}

bool shareAKind(Group a, Group b, const Rulebook& rules) {
    return anyOf(kindsOf(a, rules), [&](KindId kind) { return rules.covers(b, kind); });
}

/// Adds a meeting to those that serve the leg. The player's own are the only ones that count, if it has any.
void addMeeting(Leg& leg, Group mover, Group target, const Challenge& challenge) {
    const bool isWalked = includesPlayer(mover, challenge) || includesPlayer(target, challenge);
    const bool clearsMover =
        leg.goal.sort == Goal::Sort::Clear && shareAKind(mover, leg.goal.subject, challenge.rules());
    if (isWalked ? !includesPlayer(mover, challenge) : clearsMover)
        std::swap(mover, target);
    if (isWalked && !std::exchange(leg.isWalked, true))
        leg.movers = leg.targets = {};
    if (isWalked != leg.isWalked)
        return;
    for (const KindId kind : kindsOf(mover, challenge.rules()))
        addOnce(leg.movers, kind);
    for (const KindId kind : kindsOf(target, challenge.rules()))
        addOnce(leg.targets, kind);
}

int strideOf(const Goal& count, const Rulebook& rules) {
    const bool rises = count.value > rules.game().counter(count.counter).start;
    std::optional<int> least;
    for (const Rule& rule : rules.game().rules)
        forEachAction(rule, [&](const Action& action) {
            if (action.verb != &verbs::add || std::get<CounterId>(action.values[0]) != count.counter)
                return;
            if (const int by = std::get<int>(action.values[1]) * (rises ? 1 : -1); by > 0)
                least = std::min(by, least.value_or(by));
        });
    return least.value_or(1);
}

Leg legFor(const Goal& goal, const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    Leg leg{goal, kindsOf(goal.subject, rules)};
    switch (goal.sort) {
    case Goal::Sort::Meet:
        addMeeting(leg, goal.subject, goal.other, challenge);
        break;
    case Goal::Sort::Cover:
        addMeeting(leg, goal.other, goal.subject, challenge);
        break;
    case Goal::Sort::Clear:
    case Goal::Sort::Count:
        for (const Goal& means : meansTo(goal, rules))
            if (means.sort == Goal::Sort::Meet)
                addMeeting(leg, means.subject, means.other, challenge);
        if (goal.sort == Goal::Sort::Count)
            leg.stride = strideOf(goal, rules);
        else if (leg.targets.empty())
            leg.targets = leg.subjects;
        break;
    default:
        leg.movers = leg.subjects;
        leg.isWalked = includesPlayer(goal.subject, challenge);
    }
    return leg;
}

/// The leg that makes one side of a meeting, if the level lacks it.
std::optional<Leg> legToMake(const Goal& meeting, const Challenge& challenge) {
    for (const Group side : {meeting.other, meeting.subject}) {
        if (isOnLevel(side, challenge))
            continue;
        for (const Goal& means : meansTo({Goal::Sort::Meet, side, side}, challenge.rules()))
            if (means.sort != Goal::Sort::Last) {
                Leg leg = legFor(means, challenge);
                leg.makes = kindsOf(side, challenge.rules());
                return leg;
            }
    }
    return std::nullopt;
}

bool takesAway(const Action& action) {
    return action.verb == &verbs::remove || action.verb->aspect == Aspect::Identity;
}

/// What a rule that plays this action asks of a player who wants what it opens.
std::optional<Goal> detourFor(const Action& action, const Trigger& trigger, const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    const bool meetsPlayer = isContact(trigger.cause) && (includesPlayer(trigger.subject, challenge) ||
                                                          includesPlayer(trigger.other, challenge));
    if (action.verb->aspect == Aspect::Tally && meetsPlayer) {
        const Goal gathering{Goal::Sort::Clear,
                             includesPlayer(trigger.subject, challenge) ? trigger.other : trigger.subject};
        const bool isAskedFor = std::get<int>(action.values[1]) > 0 &&
                                mostAskedOf(std::get<CounterId>(action.values[0]), rules) > 0;
        return isAskedFor && !meansTo(gathering, rules).empty() ? std::optional(gathering) : std::nullopt;
    }
    if (!takesAway(action) || action.role.who != Role::Who::All ||
        includesPlayer(action.role.group, challenge))
        return std::nullopt;
    if (trigger.cause == Cause::Gone)
        return Goal{Goal::Sort::Clear, trigger.subject};
    if (trigger.cause == Cause::Counter)
        return Goal{.sort = Goal::Sort::Count, .counter = trigger.counter, .value = trigger.value};
    return meetsPlayer ? std::optional(Goal{Goal::Sort::Clear, action.role.group}) : std::nullopt;
}

} // namespace

std::vector<Leg> legsTo(const Victory& victory, const Challenge& challenge) {
    std::vector<Leg> legs;
    for (const Goal& goal : victory.goals) {
        if (goal.sort == Goal::Sort::Meet)
            if (std::optional<Leg> making = legToMake(goal, challenge))
                legs.push_back(std::move(*making));
        legs.push_back(legFor(goal, challenge));
    }
    // A pattern that only watches for its condition is no stretch of its own.
    const Trigger& trigger = victory.rule->trigger;
    if (trigger.cause == Cause::Pattern && legs.size() > 1)
        legs.pop_back();
    else if (trigger.cause == Cause::Pattern)
        legs.back().isWalked = includesPlayer(trigger.subject, challenge);
    std::ranges::stable_partition(legs, [](const Leg& leg) {
        return leg.goal.sort == Goal::Sort::Clear || leg.goal.sort == Goal::Sort::Count;
    });
    return legs;
}

std::vector<Leg> detoursIn(const Challenge& challenge) {
    std::vector<Goal> goals;
    for (const Rule& rule : challenge.rules().game().rules)
        forEachAction(rule, [&](const Action& action) {
            if (const std::optional<Goal> goal = detourFor(action, rule.trigger, challenge))
                addOnce(goals, *goal);
        });
    std::vector<Leg> detours;
    for (const Goal& goal : goals)
        if (goal.sort != Goal::Sort::Clear || isOnLevel(goal.subject, challenge)) {
            detours.push_back(legFor(goal, challenge));
            detours.back().isDetour = true;
        }
    return detours;
}

int mostAskedOf(CounterId counter, const Rulebook& rules) {
    int most = 0;
    for (const Rule& rule : rules.game().rules)
        for (const Case& branch : rule.cases)
            for (const Test& test : branch.condition)
                if (test.of == Test::Of::Counter && test.counter == counter)
                    most = std::max(most, test.value);
    return most;
}

} // namespace understudy::bots
