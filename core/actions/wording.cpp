#include "core/actions/wording.h"

#include "core/actions/value_words.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

struct CauseWords {
    /// {0} is the subject, {1} the other, {2} the key, {3} the counter and {4} the subject's bare name.
    const char* event;
    const char* trigger;
};

CauseWords wordsFor(Cause cause, bool hasSubject) {
    switch (cause) {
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
        return {"The {4} reached the edge.", "When {0} reaches the edge"};
    case Cause::Touch:
        return {"The {4} touched {1}.", "When {0} touches {1}"};
    case Cause::Separate:
        return {"The {4} left {1}.", "When {0} leaves {1}"};
    case Cause::Gone:
        return {"No {4} is left.", "When no {4} is left"};
    case Cause::Counter:
        break;
    }
    return hasSubject
               ? CauseWords{"The {4}'s count of {3} is down to 0.", "When {0}'s count of {3} is down to 0"}
               : CauseWords{"The count of {3} is down to 0.", "When the count of {3} is down to 0"};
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

Sentence fillCause(const char* pattern, const Trigger& trigger, const Game& game,
                   const Demonstration* shown = nullptr) {
    const auto wordsOf = [&](Group group) -> Sentence {
        if (group.scope == Group::Scope::Anything)
            return "anything but the player";
        return Sentence::fill(group.scope == Group::Scope::Family ? "any {0}" : "the {0}",
                              {bareName(group, game, shown)});
    };
    return Sentence::fill(pattern,
                          {wordsOf(trigger.subject), wordsOf(trigger.other), nameOf(trigger.key),
                           game.counter(trigger.counter).name, bareName(trigger.subject, game, shown)});
}

Sentence triggerWords(const Trigger& trigger, const Game& game, const Demonstration* shown) {
    return fillCause(wordsFor(trigger.cause, trigger.subject != Group{}).trigger, trigger, game, shown);
}

/// Whether the maker saw just one of the group while showing the rule.
bool sawOnlyOne(Group group, const Rule& rule, const Game& game) {
    const Demonstration* shown = exampleOf(rule, game);
    return shown != nullptr && group.scope == Group::Scope::Kind && shown->world.hasExactly(1, group.kind());
}

/// Puts a rule's actions into words. `it` stands for the mover only straight after the trigger.
class OutcomeWords {
public:
    OutcomeWords(const Rule& rule, const Game& game, bool afterTrigger)
        : rule_(rule), game_(game), afterTrigger_(afterTrigger) {}

    Sentence ofRule() const;

private:
    Sentence ofRole(const Role& role, bool first) const;
    Sentence ofOutcome(const Outcome& outcome) const;
    Sentence ofTest(const Test& test) const;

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
        return Sentence::fill("the {0} {1} it", {name, offsetWords(role.offset)});
    case Role::Who::All:
        break;
    }
    return Sentence::fill(sawOnlyOne(group, rule_, game_) ? "the {0}" : "every {0}", {name});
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
            parts.push_back(valueWords(action, parameter, parts.front(), game_));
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

Sentence OutcomeWords::ofTest(const Test& test) const {
    if (test.of == Test::Of::SideHit)
        return Sentence::fill(test.negated ? "it did not hit going {0}" : "it hit going {0}",
                              {directionName(test.side)});
    return Sentence::fill(test.negated ? "{0} is less than {1}" : "{0} is at least {1}",
                          {game_.counter(test.counter).name, std::to_string(test.value)});
}

Sentence OutcomeWords::ofRule() const {
    std::vector<Sentence> cases;
    for (const Case& branch : rule_.cases) {
        std::vector<Sentence> tests;
        std::vector<Sentence> outcomes;
        tests.reserve(branch.condition.size());
        outcomes.reserve(branch.outcomes.size());
        for (const Test& test : branch.condition)
            tests.push_back(ofTest(test));
        for (const Outcome& outcome : branch.outcomes)
            outcomes.push_back(ofOutcome(outcome));
        Sentence words = cases.empty() ? "" : "; otherwise ";
        if (!tests.empty())
            words += Sentence::fill("if {0}, ", {Sentence::list(tests)});
        if (outcomes.size() > 1)
            words += "at random, either ";
        cases.push_back(words += Sentence::list(outcomes, ", or "));
    }
    Sentence all;
    for (const Sentence& words : cases)
        all += words;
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
    const Trigger exact{event.cause, event.mover.exists() ? mover : Group{},
                        event.other.exists() ? Group::of(event.other.kind) : Group{}, event.key,
                        event.counter};
    return fillCause(wordsFor(event.cause, event.mover.exists()).event, exact, game);
}

Sentence describe(const Trigger& trigger, const Game& game) { return triggerWords(trigger, game, nullptr); }

Sentence describe(const Rule& rule, const Game& game) {
    return Sentence::fill("{0}, {1}.", {triggerWords(rule.trigger, game, exampleOf(rule, game)),
                                        OutcomeWords(rule, game, true).ofRule()});
}

Sentence describeEffect(const Rule& rule, const Game& game) {
    return OutcomeWords(rule, game, false).ofRule();
}

Sentence describeRunaway(const Rule& rule, const Game& game) {
    return Sentence::fill("This rule made too much happen at once, so the game has paused: {0}",
                          {describe(rule, game)});
}

} // namespace understudy
