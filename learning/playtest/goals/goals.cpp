#include "learning/playtest/goals/goals.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

Goal goalOf(const Trigger& trigger) {
    switch (trigger.cause) {
    case Cause::Touch:
    case Cause::Blocked:
    case Cause::Separate:
        return {Goal::Sort::Meet, trigger.subject, trigger.other};
    case Cause::Gone:
        return {Goal::Sort::Clear, trigger.subject};
    case Cause::Covered:
        return {Goal::Sort::Cover, trigger.subject, trigger.other};
    case Cause::Counter:
        return {.sort = Goal::Sort::Count, .counter = trigger.counter, .value = trigger.value};
    case Cause::Edge:
        return {Goal::Sort::Leave, trigger.subject};
    default:
        return {.sort = Goal::Sort::Last, .value = trigger.cause == Cause::Timer ? trigger.value : 0};
    }
}

std::optional<Goal> goalOf(const Test& test, const Trigger& trigger) {
    const Group about = groupOf(test.about, trigger);
    // "At least one", denied.
    const int value = test.negated && !test.exactly ? test.value - 1 : test.value;
    if (test.negated && test.exactly)
        return std::nullopt;
    switch (test.of) {
    case Test::Of::Left:
        return value == 0 ? std::optional(Goal{Goal::Sort::Clear, test.group}) : std::nullopt;
    case Test::Of::Counter:
        return Goal{.sort = Goal::Sort::Count, .counter = test.counter, .value = value};
    case Test::Of::Row:
        return Goal{.sort = Goal::Sort::Row, .subject = about, .value = value};
    case Test::Of::Column:
        return Goal{.sort = Goal::Sort::Column, .subject = about, .value = value};
    default:
        return std::nullopt;
    }
}

bool serves(const Action& action, const Trigger& trigger, const Goal& goal, const Rulebook& rules) {
    if (goal.sort == Goal::Sort::Count)
        return action.verb == &verbs::add && std::get<CounterId>(action.values[0]) == goal.counter &&
               (std::get<int>(action.values[1]) > 0) ==
                   (goal.value > rules.game().counter(goal.counter).start);
    if (goal.sort == Goal::Sort::Clear)
        return (action.verb == &verbs::remove || action.verb->aspect == Aspect::Identity) &&
               anyOf(kindsOf(groupOf(action.role, trigger), rules),
                     [&](KindId kind) { return rules.covers(goal.subject, kind); });
    if (goal.sort != Goal::Sort::Meet || (action.verb != &verbs::spawn && action.verb != &verbs::become))
        return false;
    const KindId made = std::get<KindId>(action.values[0]);
    return rules.covers(goal.subject, made) || rules.covers(goal.other, made);
}

} // namespace

std::vector<KindId> kindsOf(Group group, const Rulebook& rules) {
    std::vector<KindId> kinds = rules.game().liveKinds();
    std::erase_if(kinds, [&](KindId kind) { return !rules.covers(group, kind); });
    return kinds;
}

std::vector<Victory> victoriesOf(const Rulebook& rules) {
    const auto wins = [](const Outcome& outcome) {
        return anyOf(outcome, [](const Action& action) { return action.verb == &verbs::win; });
    };
    std::vector<Victory> victories;
    for (const Rule& rule : rules.game().rules)
        for (const Case& branch : rule.cases) {
            if (!anyOf(branch.outcomes, wins))
                continue;
            Victory victory{&rule};
            for (const Test& test : branch.condition)
                if (const std::optional<Goal> goal = goalOf(test, rule.trigger))
                    victory.goals.push_back(*goal);
            victory.goals.push_back(goalOf(rule.trigger));
            victories.push_back(std::move(victory));
        }
    return victories;
}

std::vector<Goal> meansTo(const Goal& goal, const Rulebook& rules) {
    std::vector<Goal> means;
    for (const Rule& rule : rules.game().rules)
        if (anyAction(rule, [&](const Action& action) { return serves(action, rule.trigger, goal, rules); }))
            addOnce(means, goalOf(rule.trigger));
    return means;
}

} // namespace understudy::bots
