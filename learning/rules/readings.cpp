#include "learning/rules/readings.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

void addOtherReadings(const Rule& rule, const Finding& finding, std::vector<Rule>& alternatives) {
    const Outcome& outcome = rule.cases.front().outcomes.front();
    // The rule may come from an older learner, so each part finds its action by what it is, not by where.
    std::vector<bool> taken(outcome.size());
    for (const Readings& readings : finding.parts) {
        std::size_t index = 0;
        while (index < outcome.size() && (taken[index] || !contains(readings, outcome[index])))
            ++index;
        if (index == outcome.size())
            continue;
        taken[index] = true;
        for (const Action& reading : readings) {
            if (reading == outcome[index])
                continue;
            Rule& alternative = alternatives.emplace_back(rule);
            alternative.cases.front().outcomes.front()[index] = reading;
            std::erase(alternative.pinned, outcome[index]);
            alternative.pinned.push_back(reading);
        }
    }
}

/// Pressing the wrong Done is the commonest slip, so what the other would have taught is a reading too.
void addReadingsOfBothDones(const Rule& rule, const Lesson& lesson, std::vector<Rule>& alternatives) {
    const Outcome& outcome = rule.cases.front().outcomes.front();
    const auto isPlayed = [&](const Readings& readings) {
        return anyOf(readings, [&](const Action& reading) { return contains(outcome, reading); });
    };
    bool explained = false;
    std::vector<Rule> otherDone;
    for (const bool repeat : {lesson.repeat, !lesson.repeat}) {
        const Result<std::vector<Finding>> findings =
            learn({lesson.event, lesson.sketch, lesson.rules, repeat});
        if (!findings)
            continue;
        if (!allOf(findings->front().parts, isPlayed)) {
            Rule& other = otherDone.emplace_back(rule);
            const Rule relearned = ruleOf(findings->front(), rule.pinned);
            other.cases = relearned.cases;
            other.pinned = relearned.pinned;
        } else if (!std::exchange(explained, true)) {
            addOtherReadings(rule, findings->front(), alternatives);
        }
    }
    // A few steps that were meant to go on is the usual way round, so that comes first.
    const bool steps =
        anyOf(outcome, [](const Action& action) { return action.verb->aspect == Aspect::Errand; });
    alternatives.insert(steps ? alternatives.begin() : alternatives.end(), otherDone.begin(),
                        otherDone.end());
}

/// A rule shown on a red brick may be about all bricks, or red ones alone.
void addOtherScopes(const Rule& rule, const Event& event, const Game& game, std::vector<Rule>& alternatives) {
    if (!isContact(event.cause) && event.cause != Cause::Edge)
        return;
    const auto offer = [&](Group Trigger::*party, const Thing& thing) {
        for (const Group group : {game.kinOf(thing.kind), Group::of(thing.kind)}) {
            Rule alternative = rule;
            alternative.trigger.*party = group;
            if (thing.exists() && !game.ruleFor(alternative.trigger))
                addOnce(alternatives, std::move(alternative));
        }
    };
    offer(&Trigger::other, event.other);
    offer(&Trigger::subject, event.mover);
}

} // namespace

Rule ruleOf(const Finding& finding, const std::vector<Action>& pinned) {
    Rule rule{.trigger = finding.trigger};
    Outcome outcome;
    for (const Readings& readings : finding.parts) {
        const Action* chosen =
            findIf(readings, [&](const Action& reading) { return contains(pinned, reading); });
        if (chosen)
            rule.pinned.push_back(*chosen);
        outcome.push_back(chosen ? *chosen : readings.front());
    }
    rule.cases.push_back({{}, {std::move(outcome)}});
    return rule;
}

Event eventBehind(const Rule& rule, const Demonstration& shown) {
    Event event = shown.event;
    if (event.cause != Cause::Start)
        return event;
    std::erase_if(event.newcomers,
                  [&](const Thing& thing) { return Group::of(thing.kind) != rule.trigger.subject; });
    event.mover = event.newcomers.empty() ? Thing{} : event.newcomers.front();
    return event;
}

std::vector<Rule> alternativesTo(const Rule& rule, const Rulebook& rules) {
    const Demonstration* shown =
        rule.examples.empty() ? nullptr : rules.game().demonstration(rule.examples.back());
    if (!shown || shown->event.cause != rule.trigger.cause)
        return {};
    std::vector<Rule> alternatives;
    const Event event = eventBehind(rule, *shown);
    if (anyAction(rule, [](const Action&) { return true; }))
        Sketch::of(shown->world, shown->answer.gestures, rules).map([&](const Sketch& sketch) {
            addReadingsOfBothDones(rule, {event, sketch, rules, shown->answer.repeat}, alternatives);
        });
    addOtherScopes(rule, event, rules.game(), alternatives);
    return alternatives;
}

} // namespace understudy
