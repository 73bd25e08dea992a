#include "learning/teaching/cards/dials.h"

#include "core/actions/value_words.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/teaching/cards/action_dials.h"

#include <cmath>
#include <functional>

namespace understudy {
namespace {

/// A dial, and how to turn it. `rule` is the one in `game`.
struct Knob {
    Dial dial;
    std::function<void(Game& game, Rule& rule, double value)> turn;
};

int nearestWhole(double value) { return static_cast<int>(std::lround(value)); }

Dial wholeDial(Sentence label, int value, int least = -limits::counterValue,
               int most = limits::counterValue) {
    return {std::move(label), static_cast<double>(value), static_cast<double>(least),
            static_cast<double>(most)};
}

/// A number that is turned again still stands for what was first shown.
template <typename T> void noteTuning(std::vector<Tuning<T>>& tunings, const T& played, const T& chosen) {
    bool known = false;
    for (Tuning<T>& tuning : tunings)
        if (tuning.chosen == played) {
            tuning.chosen = chosen;
            known = true;
        }
    if (known)
        return;
    std::erase_if(tunings, [&](const Tuning<T>& tuning) { return tuning.shown == played; });
    tunings.push_back({played, chosen});
}

void addTriggerKnob(const Trigger& trigger, const Game& game, std::vector<Knob>& knobs) {
    constexpr double second = ticksPerSecond;
    constexpr double shortestSeconds = 0.02;
    if (trigger.cause == Cause::Timer)
        knobs.push_back(
            {{"seconds", trigger.value / second, std::min(shortestSeconds, trigger.value / second),
              limits::timerTicks / second, 2},
             [](Game&, Rule& rule, double value) { rule.trigger.value = nearestWhole(value * second); }});
    if (trigger.cause == Cause::Counter)
        knobs.push_back(
            {wholeDial(Sentence::fill("{0} to reach", {game.counter(trigger.counter).name}), trigger.value),
             [](Game&, Rule& rule, double value) { rule.trigger.value = nearestWhole(value); }});
}

Knob knobOf(const Test& test, const Game& game) {
    // The card counts rows and columns from 1, and names the last one that "less than" allows.
    const bool isLine = test.of == Test::Of::Row || test.of == Test::Of::Column;
    const int shift = isLine && (test.exactly || !test.negated) ? 1 : 0;
    Dial dial =
        wholeDial(test.of == Test::Of::Row ? "row" : "column", test.value + shift, 1, limits::boardSide);
    if (test.of == Test::Of::Counter)
        dial =
            wholeDial(Sentence::fill("{0} to compare with", {game.counter(test.counter).name}), test.value);
    else if (test.of == Test::Of::Left)
        dial = wholeDial(Sentence::fill("number of {0} left", {nameWords(test.group, game)}), test.value, 0);
    return {std::move(dial), [test, shift](Game&, Rule& rule, double value) {
                Test chosen = test;
                chosen.value = nearestWhole(value) - shift;
                for (Case& branch : rule.cases)
                    std::ranges::replace(branch.condition, test, chosen);
                noteTuning(rule.tunedTests, test, chosen);
            }};
}

Knob knobOf(const Action& action, std::size_t parameter, ActionDial own) {
    return {std::move(own.dial),
            [action, parameter, valueAt = std::move(own.valueAt)](Game&, Rule& rule, double value) {
                Action chosen = action;
                chosen.values[parameter] = valueAt(value);
                for (Case& branch : rule.cases)
                    for (Outcome& outcome : branch.outcomes)
                        std::ranges::replace(outcome, action, chosen);
                noteTuning(rule.tunedActions, action, chosen);
            }};
}

Knob speedKnob(KindId kind, const Game& game) {
    constexpr double cell = milliCellsPerCell;
    return {{Sentence::fill("speed of the {0}", {nameWords(Group::of(kind), game)}),
             game.kind(kind).milliCellsPerSecond / cell, 0, limits::cellsPerSecond, 1},
            [kind](Game& changed, Rule&, double value) {
                changed.kinds[numberOf(kind)].milliCellsPerSecond = nearestWhole(value * cell);
            }};
}

/// Those whose speed shows in what the rule does.
std::vector<KindId> kindsPacedBy(const Rule& rule, const Game& game) {
    std::vector<KindId> kinds;
    const auto add = [&](Group group) {
        for (const KindId kind : game.membersOf(group))
            addOnce(kinds, kind);
    };
    if (rule.trigger.cause == Cause::Pattern)
        add(rule.trigger.subject != Group{} ? rule.trigger.subject : rule.trigger.other);
    forEachAction(rule, [&](const Action& action) {
        const Aspect aspect = action.verb->aspect;
        if (action.verb->movesIt() && (aspect == Aspect::Course || aspect == Aspect::Errand))
            add(groupOf(action.role, rule.trigger));
    });
    return kinds;
}

/// A test or action that the rule has more than once has one dial.
std::vector<Knob> knobsOf(const Rule& rule, const Game& game) {
    std::vector<Knob> knobs;
    addTriggerKnob(rule.trigger, game, knobs);
    std::vector<Test> tests;
    for (const Case& branch : rule.cases)
        for (const Test& test : branch.condition)
            addOnce(tests, test);
    for (const Test& test : tests)
        if (test.comparesNumber())
            knobs.push_back(knobOf(test, game));
    std::vector<Action> actions;
    forEachAction(rule, [&](const Action& action) { addOnce(actions, action); });
    const auto addForEachParameter = [&](auto dialOf) {
        for (const Action& action : actions)
            for (std::size_t parameter = 0; parameter < action.values.size(); ++parameter)
                if (std::optional<ActionDial> dial = dialOf(action, parameter))
                    knobs.push_back(knobOf(action, parameter, std::move(*dial)));
    };
    addForEachParameter([&](const Action& action, std::size_t at) { return numberDialOf(action, at, game); });
    for (const KindId kind : kindsPacedBy(rule, game))
        knobs.push_back(speedKnob(kind, game));
    addForEachParameter(
        [&](const Action& action, std::size_t at) { return angleDialOf(action, at, rule.trigger, game); });
    return knobs;
}

std::string plainNumber(double number) {
    std::string text = std::to_string(std::llround(number * 100));
    const std::size_t sign = number < 0 ? 1 : 0;
    text.insert(sign, std::string(3 - std::min<std::size_t>(3, text.size() - sign), '0'));
    text.insert(text.size() - 2, ".");
    return text.ends_with(".00") ? text.substr(0, text.size() - 3) : text;
}

} // namespace

std::vector<Dial> dialsOf(const Rule& rule, const Game& game) {
    std::vector<Dial> dials;
    std::ranges::transform(knobsOf(rule, game), std::back_inserter(dials), &Knob::dial);
    return dials;
}

Result<Game> withDialAt(Game game, RuleId rule, std::size_t dial, double value) {
    Rule& turned = *findIf(game.rules, [&](const Rule& held) { return held.id == rule; });
    const std::vector<Knob> knobs = knobsOf(turned, game);
    if (dial >= knobs.size())
        return refusal("That rule has no number " + std::to_string(dial) + " to change; it has " +
                       std::to_string(knobs.size()) + ", counted from 0.");
    const Dial& range = knobs[dial].dial;
    const bool isWhole = range.decimals == 0;
    if (!(value >= range.least && value <= range.most) || (isWhole && value != std::round(value)))
        return refusal(
            std::string(isWhole ? "That must be a whole number from " : "That must be a number from ") +
            plainNumber(range.least) + " to " + plainNumber(range.most) + ".");
    knobs[dial].turn(game, turned, value);
    if (anyOf(game.rules,
              [&](const Rule& held) { return held.id != rule && sameEvents(held.trigger, turned.trigger); }))
        return refusal("Another rule already says what happens at that number.");
    return game;
}

} // namespace understudy
