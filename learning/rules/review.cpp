#include "learning/rules/review.h"

#include "core/model/lists.h"
#include "learning/rules/attribution.h"
#include "learning/rules/induction.h"
#include "learning/rules/merging.h"

namespace understudy {
namespace {

/// The rules, with one demonstration changed.
Rulebook withDemonstration(Game game, const Demonstration& shown) {
    for (Shared<Demonstration>& held : game.demonstrations)
        if (held->id == shown.id)
            held = Shared(shown);
    return Rulebook(std::move(game));
}

/// The rule with another reading in every case that plays this outcome.
Rule withReading(Rule rule, const Outcome& outcome, std::size_t index, const Action& reading) {
    for (Case& each : rule.cases)
        for (Outcome& held : each.outcomes)
            if (held == outcome)
                held[index] = reading;
    std::erase(rule.pinned, outcome[index]);
    addOnce(rule.pinned, reading);
    return rule;
}

bool plays(const Outcome& outcome, const Parts& parts) {
    return allOf(parts, [&](const Readings& readings) {
        return std::ranges::find_first_of(readings, outcome) != readings.end();
    });
}

void addReadingsOf(const Rule& rule, const Outcome& outcome, const Parts& parts,
                   std::vector<Rule>& alternatives) {
    // The rule may come from an older learner, so each part finds its action by what it is, not by where.
    std::vector<bool> taken(outcome.size());
    for (const Readings& readings : parts) {
        std::size_t index = 0;
        while (index < outcome.size() && (taken[index] || !contains(readings, outcome[index])))
            ++index;
        if (index == outcome.size())
            continue;
        taken[index] = true;
        for (const Action& reading : readings)
            if (reading != outcome[index])
                addOnce(alternatives, withReading(rule, outcome, index, reading));
    }
}

/// Says whether the induction explains any outcome that the rule plays.
bool addOtherReadings(const Rule& rule, const Induction& induction, std::vector<Rule>& alternatives) {
    bool explained = false;
    for (const Case& each : rule.cases)
        for (const Outcome& outcome : each.outcomes)
            if (const Parts* parts = findIf(induction.outcomes, [&](const Parts& held) {
                    return held.empty() == outcome.empty() && plays(outcome, held);
                })) {
                explained = true;
                addReadingsOf(rule, outcome, *parts, alternatives);
            }
    return explained;
}

void addOtherConditions(const Rule& rule, const Induction& induction, std::vector<Rule>& alternatives) {
    constexpr std::size_t most = 4;
    const std::vector<Case>& cases = induction.rule.cases;
    if (!std::ranges::equal(rule.cases, cases, {}, &Case::outcomes, &Case::outcomes))
        return;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        std::vector<Condition> conditions = induction.runnersUp[index];
        conditions.insert(conditions.begin(), cases[index].condition);
        std::erase(conditions, rule.cases[index].condition);
        conditions.resize(std::min(conditions.size(), most));
        for (const Condition& condition : conditions) {
            Rule& other = alternatives.emplace_back(rule);
            other.cases[index].condition = condition;
            std::erase_if(other.pinnedTests,
                          [&](const Test& test) { return contains(rule.cases[index].condition, test); });
            other.pinnedTests.insert(other.pinnedTests.end(), condition.begin(), condition.end());
        }
    }
}

/// Pressing the wrong Done is the commonest slip, so what the other would have taught is a reading too.
void addOtherDone(const Rule& rule, Demonstration shown, const Rulebook& rules,
                  std::vector<Rule>& alternatives) {
    const auto isDrag = [](const Gesture& gesture) { return std::holds_alternative<gesture::Drag>(gesture); };
    if (rule.examples.size() > 1 || rule.trigger.cause == Cause::Pattern ||
        !anyOf(shown.answer.gestures, isDrag))
        return;
    shown.answer.repeat = !shown.answer.repeat;
    const Result<Induction> other = induce(rule, withDemonstration(rules.game(), shown));
    const Outcome& outcome = rule.cases.front().outcomes.front();
    if (!other || plays(outcome, other->outcomes.front()))
        return;
    // A few steps that were meant to go on is the usual way round, so that comes first.
    const bool steps =
        anyOf(outcome, [](const Action& action) { return action.verb->aspect == Aspect::Errand; });
    alternatives.insert(steps ? alternatives.begin() : alternatives.end(), other->rule);
}

/// A rule shown on a red brick may be about all bricks, or red ones alone.
void addOtherScopes(const Rule& rule, const std::vector<Example>& examples, const Rulebook& rules,
                    std::vector<Rule>& alternatives) {
    const Event& event = examples.back().event;
    const bool isOwnClock = event.cause == Cause::Timer && event.mover.exists() &&
                            rules.kind(event.mover.kind).motion != Motion::Grid;
    if (!isContact(event.cause) && event.cause != Cause::Edge && !isOwnClock)
        return;
    const auto offer = [&](Group Trigger::*party, const Thing& thing) {
        for (const Group group : {rules.game().kinOf(thing.kind), Group::of(thing.kind)}) {
            Rule alternative = rule;
            alternative.trigger.*party = group;
            const auto isCovered = [&](const Example& example) {
                return isAbout(alternative.trigger, example.event, rules);
            };
            if (thing.exists() && alternative.trigger != rule.trigger &&
                rules.game().ruleFor(alternative.trigger) == nullptr && allOf(examples, isCovered))
                addOnce(alternatives, std::move(alternative));
        }
    };
    offer(&Trigger::other, event.other);
    offer(&Trigger::subject, event.mover);
}

void addOtherCauses(const Rule& rule, const Demonstration& shown, const Rulebook& rules, Review& review) {
    std::vector<Rule> others;
    for (const Event& cause : shown.otherCauses) {
        const Rule draft{.id = rule.id, .trigger = rules.triggerFor(cause), .examples = {shown.id}};
        const Result<Induction> other =
            induce(draft, withDemonstration(rules.game(), attributed(shown, cause, rules)));
        if (!other || draft.trigger == rule.trigger || !acts(other->rule))
            continue;
        others.push_back(other->rule);
        review.causes.push_back(cause);
    }
    review.alternatives.insert(review.alternatives.begin(), others.begin(), others.end());
}

/// The newest example's object, if it is in all of that camp and no other, and the condition is no better
/// reason.
std::optional<Thing> oddOneOut(const Induction& induction) {
    const auto isReason = [](const Test& test) {
        return test.of == Test::Of::Counter || test.of == Test::Of::Kind;
    };
    const std::vector<Example>& examples = induction.examples;
    if (induction.rule.trigger.cause == Cause::Pattern ||
        anyOf(induction.rule.cases, [&](const Case& each) { return anyOf(each.condition, isReason); }))
        return std::nullopt;
    for (Thing Event::*party : {&Event::other, &Event::mover}) {
        const Thing& odd = examples.back().event.*party;
        bool separates =
            odd.exists() && odd.kind == odd.formerKind && examples.back().world.startOf(odd.kind);
        bool hasRival = false;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            const Thing& thing = examples[index].event.*party;
            const bool isOdd = thing.kind == odd.kind && thing.home == odd.home;
            separates = separates && (!induction.camps[index] ||
                                      isOdd == (induction.camps[index] == induction.camps.back()));
            hasRival = hasRival || (!isOdd && thing.kind == odd.kind && induction.camps[index]);
        }
        if (separates && hasRival)
            return odd;
    }
    return std::nullopt;
}

std::vector<Review::Entry> entriesOf(const Induction& induction) {
    std::vector<Review::Entry> entries;
    for (std::size_t index = 0; index < induction.examples.size(); ++index) {
        const Example& example = induction.examples[index];
        if (entries.empty() || entries.back().id != example.from)
            entries.push_back({example.from, example.event, {}, false});
        Review::Entry& entry = entries.back();
        entry.stands = entry.stands || induction.camps[index];
        if (!entry.shown.empty() || example.parts.empty())
            continue;
        entry.event = example.event;
        for (const Readings& readings : example.parts) {
            const Action* played = findIf(readings, [&](const Action& reading) {
                return anyAction(induction.rule, [&](const Action& action) { return action == reading; });
            });
            entry.shown.push_back(played ? *played : readings.front());
        }
    }
    return entries;
}

} // namespace

Review reviewOf(const Rule& rule, const Rulebook& rules) {
    const Result<Induction> induction = induce(rule, rules);
    if (!induction)
        return {};
    const Example& newest = induction->examples.back();
    const Demonstration& shown = *rules.game().demonstration(newest.from);
    Review review{.examples = entriesOf(*induction), .odd = oddOneOut(*induction)};
    review.disputed = anyOf(induction->examples, [&](const Example& older) {
        return older.from != newest.from && !agree(older, newest, rules);
    });

    addOtherConditions(rule, *induction, review.alternatives);
    if (!addOtherReadings(rule, *induction, review.alternatives) && rule.examples.size() == 1)
        review.alternatives.push_back(induction->rule);
    addOtherDone(rule, shown, rules, review.alternatives);
    addOtherScopes(rule, induction->examples, rules, review.alternatives);
    addOtherCauses(rule, shown, rules, review);
    return review;
}

Event eventBehind(const Rule& rule, const Demonstration& shown) {
    Event event = shown.event;
    if (event.newcomers.empty())
        return event;
    std::erase_if(event.newcomers,
                  [&](const Thing& thing) { return Group::of(thing.kind) != rule.trigger.subject; });
    event.mover = event.newcomers.empty() ? Thing{} : event.newcomers.front();
    return event;
}

} // namespace understudy
