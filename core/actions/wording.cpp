#include "core/actions/wording.h"

#include "core/actions/test_words.h"
#include "core/actions/value_words.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

struct CauseWords {
    /// {0} is the subject, {1} the other, {2} the key, {3} the counter, {4} the subject's bare name,
    /// {5} the number or the time, and {6} the other's name after "a".
    const char* event;
    const char* trigger;
};

CauseWords counterCauseWords(const Trigger& trigger) {
    if (trigger.subject != Group{})
        return trigger.value == 0 ? CauseWords{"The {4}'s count of {3} is down to 0.",
                                               "When {0}'s count of {3} is down to 0"}
                                  : CauseWords{"The {4}'s count of {3} has reached {5}.",
                                               "When {0}'s count of {3} reaches {5}"};
    return trigger.value == 0
               ? CauseWords{"The count of {3} is down to 0.", "When the count of {3} is down to 0"}
               : CauseWords{"The count of {3} has reached {5}.", "When the count of {3} reaches {5}"};
}

CauseWords timerCauseWords(const Trigger& trigger) {
    if (trigger.subject != Group{})
        return trigger.once ? CauseWords{"The {4} has been there for {5}.", "When {0} has been there for {5}"}
                            : CauseWords{"Another {5} went by for {0}.", "Every {5} that {0} is there"};
    return trigger.once ? CauseWords{"The level has gone on for {5}.", "After {5}"}
                        : CauseWords{"Another {5} went by.", "Every {5}"};
}

CauseWords wordsFor(const Trigger& trigger) {
    const bool hasSubject = trigger.subject != Group{};
    switch (trigger.cause) {
    case Cause::Start:
        return hasSubject ? CauseWords{"Here comes {0}.", "When {0} starts"}
                          : CauseWords{"The level starts.", "When the level starts"};
    case Cause::Press:
        return {"You pressed {2}.", "When you press {2}"};
    case Cause::Release:
        return {"You let go of {2}, which moves {0}.", "When you let go of a key that moves {0}"};
    case Cause::Blocked:
        return {"The {4} ran into {1}.", "When {0} runs into {1}"};
    case Cause::Edge:
        return trigger.value == fallsOff
                   ? CauseWords{"The {4} fell off the board.", "When {0} falls off the board"}
                   : CauseWords{"The {4} reached the edge.", "When {0} reaches the edge"};
    case Cause::Touch:
        return {"The {4} touched {1}.", "When {0} touches {1}"};
    case Cause::Separate:
        return {"The {4} left {1}.", "When {0} leaves {1}"};
    case Cause::Gone:
        return {"No {4} is left.", "When no {4} is left"};
    case Cause::Counter:
        return counterCauseWords(trigger);
    case Cause::Click:
        return {"You clicked {0}.", "When you click {0}"};
    case Cause::Timer:
        return timerCauseWords(trigger);
    case Cause::Covered:
        return {"Every {4} is covered by {6}.", "When every {4} is covered by {6}"};
    case Cause::Pattern:
        return hasSubject ? CauseWords{"The {4} is in this spot.", "For each {4}"}
                          : CauseWords{"An empty cell is next to {6}.", "For each empty cell next to {6}"};
    case Cause::Rest:
        return {"The {4} came to rest.", "When {0} comes to rest"};
    case Cause::Stroke:
        return {"You drew a line.", "When you draw a line"};
    case Cause::Unasked:
        break;
    }
    return {"Show what should happen.", "When you show it"};
}

const Demonstration* exampleOf(const Rule& rule, const Game& game) {
    return rule.examples.empty() ? nullptr : game.demonstration(rule.examples.front());
}

/// A family is pictured by the one of it that took part in `shown`, if one did.
Sentence bareName(Group group, const Game& game, const Demonstration* shown) {
    if (group.scope < Group::Scope::Family)
        return {};
    for (const Thing& thing : shown ? shown->event.cast() : std::vector<Thing>())
        if (game.kinOf(thing.kind) == group)
            return {game.nameOf(group), thing.kind};
    return nameWords(group, game);
}

Sentence numberWords(const Trigger& trigger) {
    if (trigger.cause != Cause::Timer)
        return std::to_string(trigger.value);
    return !trigger.once && trigger.value == ticksPerSecond ? "second" : secondsWords(trigger.value);
}

Sentence fillCause(const char* pattern, const Trigger& trigger, const Game& game,
                   const Demonstration* shown = nullptr) {
    const auto wordsOf = [&](Group group) -> Sentence {
        if (group.scope == Group::Scope::Anything)
            return "anything but the player";
        return Sentence::fill(group.scope == Group::Scope::Family ? "any {0}" : "the {0}",
                              {bareName(group, game, shown)});
    };
    return Sentence::fill(pattern,
                          {wordsOf(trigger.subject), wordsOf(trigger.other), nameOf(trigger.key).c_str(),
                           game.counter(trigger.counter).name, bareName(trigger.subject, game, shown),
                           numberWords(trigger), withArticle(bareName(trigger.other, game, shown))});
}

Sentence triggerWords(const Trigger& trigger, const Game& game, const Demonstration* shown) {
    return fillCause(wordsFor(trigger).trigger, trigger, game, shown);
}

/// Whether the maker saw just one of the group while showing the rule, and did not say "all of these".
bool sawOnlyOne(Group group, const Rule& rule, const Game& game) {
    const Demonstration* shown = exampleOf(rule, game);
    return shown != nullptr && group.scope == Group::Scope::Kind &&
           shown->world.hasExactly(1, group.kind()) &&
           !anyOf(shown->answer.gestures,
                  [](const Gesture& gesture) { return std::holds_alternative<gesture::All>(gesture); });
}

/// Puts a rule's actions into words. `it` stands for the mover only straight after the trigger.
class OutcomeWords {
public:
    OutcomeWords(const Rule& rule, const Game& game, bool afterTrigger)
        : rule_(rule), game_(game), afterTrigger_(afterTrigger) {}

    Sentence ofRule() const;
    Sentence ofOutcome(const Outcome& outcome) const;
    Sentence ofCondition(const Condition& condition) const;

private:
    Sentence ofRole(const Role& role, bool first) const;
    Sentence ofValue(const Action& action, std::size_t parameter, const Sentence& who) const;
    Sentence ofOutcomes(const std::vector<Outcome>& outcomes) const;

    const Rule& rule_;
    const Game& game_;
    bool afterTrigger_;
};

Sentence OutcomeWords::ofRole(const Role& role, bool first) const {
    const Group group = groupOf(role, rule_.trigger);
    const Sentence name = bareName(group, game_, exampleOf(rule_, game_));
    switch (role.who) {
    case Role::Who::Game:
        return {};
    case Role::Who::Mover:
        if (group == Group{})
            return "it";
        return afterTrigger_ && first && rule_.trigger.cause != Cause::Gone
                   ? "it"
                   : Sentence::fill("the {0}", {name});
    case Role::Who::Other:
        if (group.scope == Group::Scope::Anything)
            return "what it met";
        return Sentence::fill(group == rule_.trigger.subject ? "the other {0}" : "the {0}", {name});
    case Role::Who::Added:
        return Sentence::fill("the new {0}", {name});
    case Role::Who::Neighbour:
        return Sentence::fill(
            "the {0} {1} {2}",
            {name, role.offset.isZero() ? "on" : offsetWords(role.offset, role.turns),
             role.anchor == Group{} ? "it" : Sentence::fill("the {0}", {nameWords(role.anchor, game_)})});
    case Role::Who::One:
        return Sentence::fill("any one {0}", {name});
    case Role::Who::All:
        break;
    }
    return Sentence::fill(sawOnlyOne(group, rule_, game_) ? "the {0}" : "every {0}", {name});
}

Sentence OutcomeWords::ofValue(const Action& action, std::size_t parameter, const Sentence& who) const {
    const auto* role = std::get_if<Role>(&action.values[parameter]);
    if (!role)
        return valueWords(action, parameter, who, game_);
    return role->who == Role::Who::All ? Sentence::fill("the {0}", {nameWords(role->group, game_)})
                                       : ofRole(*role, false);
}

Sentence OutcomeWords::ofOutcome(const Outcome& outcome) const {
    if (outcome.empty())
        return "nothing happens";
    // People tell it object by object, with the score and the ending last.
    const auto tellingOrder = [](const Action& action) {
        const bool spawns = action.verb->aspect == Aspect::Arrival;
        const Role::Who who = spawns ? Role::Who::Added : action.role.who;
        return std::tuple(who == Role::Who::Game, who, !spawns, spawns ? 0 : action.role.group.number);
    };
    Outcome told = outcome;
    std::stable_sort(told.begin(), told.end(),
                     [&](const Action& a, const Action& b) { return tellingOrder(a) < tellingOrder(b); });

    constexpr std::string_view subject = "{0} ";
    std::vector<Sentence> clauses;
    const Role* lastSubject = nullptr;
    for (const Action& action : told) {
        std::vector<Sentence> parts{ofRole(action.role, clauses.empty())};
        for (std::size_t parameter = 0; parameter < action.values.size(); ++parameter)
            parts.push_back(ofValue(action, parameter, parts.front()));
        const std::string_view pattern = action.verb->sentence;
        const bool hasSubject = pattern.starts_with(subject);
        if (hasSubject && lastSubject && *lastSubject == action.role)
            clauses.back() =
                Sentence::list({clauses.back(), Sentence::fill(pattern.substr(subject.size()), parts)});
        else
            clauses.push_back(Sentence::fill(pattern, parts));
        lastSubject = hasSubject ? &action.role : nullptr;
    }
    return Sentence::list(clauses, clauses.size() > 2 ? ", and " : " and ");
}

Sentence OutcomeWords::ofCondition(const Condition& condition) const {
    std::vector<Sentence> tests;
    tests.reserve(condition.size());
    for (const Test& test : condition) {
        const Role& about = test.about;
        const Sentence who = about.who == Role::Who::All
                                 ? Sentence::fill("the {0}", {nameWords(about.group, game_)})
                                 : ofRole(about, true);
        const bool byFalling = test.of == Test::Of::SideHit && !test.cell.isDiagonal() &&
                               anyOf(game_.membersOf(rule_.trigger.subject),
                                     [&](KindId kind) { return game_.kind(kind).falls(); });
        tests.push_back(byFalling ? approachWords(test) : testWords(test, who, game_));
    }
    return Sentence::list(tests);
}

Sentence OutcomeWords::ofOutcomes(const std::vector<Outcome>& outcomes) const {
    if (outcomes.size() == 2 && outcomes.back().empty())
        return Sentence::fill("sometimes {0}", {ofOutcome(outcomes.front())});
    std::vector<Sentence> each;
    each.reserve(outcomes.size());
    for (const Outcome& outcome : outcomes)
        each.push_back(ofOutcome(outcome));
    return Sentence::fill(outcomes.size() > 1 ? "at random, either {0}" : "{0}",
                          {Sentence::list(each, ", or ")});
}

Sentence OutcomeWords::ofRule() const {
    Sentence all;
    std::vector<Sentence> conditions;
    for (auto branch = rule_.cases.begin(); branch != rule_.cases.end(); ++branch) {
        conditions.push_back(ofCondition(branch->condition));
        if (const auto next = branch + 1;
            next != rule_.cases.end() && next->outcomes == branch->outcomes && !next->condition.empty())
            continue;
        if (all != Sentence())
            all += "; otherwise ";
        if (!branch->condition.empty())
            all += Sentence::fill("if {0}, ", {Sentence::list(conditions, ", or if ")});
        all += ofOutcomes(branch->outcomes);
        conditions.clear();
    }
    return all;
}

} // namespace

Sentence describe(const Event& event, const Game& game) {
    if (event.newcomers.size() > 1) {
        std::vector<Sentence> names;
        names.reserve(event.newcomers.size());
        for (const Thing& thing : event.newcomers)
            names.push_back(nameWords(Group::of(thing.kind), game));
        return Sentence::fill("Here come the {0}.", {Sentence::list(names)});
    }
    const Group mover = event.cause == Cause::Gone ? event.group : Group::of(event.mover.kind);
    const Group other = event.cause == Cause::Pattern ? event.group : Group{};
    const Trigger exact{event.cause,
                        event.mover.exists() ? mover : Group{},
                        event.other.exists() ? Group::of(event.other.kind) : other,
                        event.key,
                        event.counter,
                        event.value,
                        event.once};
    return fillCause(wordsFor(exact).event, exact, game);
}

Sentence describe(const Trigger& trigger, const Game& game) { return triggerWords(trigger, game, nullptr); }

Sentence describe(const Rule& rule, const Game& game) {
    return Sentence::fill("{0}, {1}.", {triggerWords(rule.trigger, game, exampleOf(rule, game)),
                                        OutcomeWords(rule, game, true).ofRule()});
}

Sentence describeEffect(const Rule& rule, const Game& game) {
    return OutcomeWords(rule, game, false).ofRule();
}

Sentence describe(const Outcome& outcome, const Rule& rule, const Game& game) {
    return OutcomeWords(rule, game, false).ofOutcome(outcome);
}

Sentence describe(const Condition& condition, const Rule& rule, const Game& game) {
    return OutcomeWords(rule, game, false).ofCondition(condition);
}

Sentence describeRunaway(const Rule& rule, const Game& game) {
    return Sentence::fill("This rule made too much happen at once, so the game has paused: {0}",
                          {describe(rule, game)});
}

} // namespace understudy
