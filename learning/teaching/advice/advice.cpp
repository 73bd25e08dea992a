#include "learning/teaching/advice/advice.h"

#include "core/actions/verb.h"
#include "core/actions/wording.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/teaching/advice/free_guesses.h"

namespace understudy {
namespace {

bool movedByItself(const Thing& thing, const Question& question) {
    const std::optional<Object> found = question.sketch.asked().find(thing);
    return found && found->drive.movesByItself();
}

gesture::Drag dragAlong(const Thing& thing, const Path& path) {
    gesture::Drag drag{thing.id, {Spot::of(thing.cell())}};
    Cell at = thing.cell();
    for (const Cell hop : path) {
        at = at + hop;
        drag.path.push_back(Spot::of(at));
    }
    return drag;
}

/// The hops that show a moving action, if they can be told without trying it.
Path pathShowing(const Action& action, const Thing& thing) {
    if (action.values.empty() || action.verb->aspect == Aspect::Facing)
        return {};
    if (const auto* path = std::get_if<Shared<Path>>(&action.values.front()))
        return **path;
    const auto* way = std::get_if<Way>(&action.values.front());
    if (!way)
        return {};
    Cell hop = way->direction;
    if (way->from == Way::From::TurnLeft || way->from == Way::From::TurnRight)
        hop = way->from == Way::From::TurnLeft ? turnedLeft(thing.facing) : turnedRight(thing.facing);
    const int hops = action.verb == &verbs::step ? std::get<int>(action.values.back()) : 1;
    return Path(hop.isZero() ? 0 : static_cast<std::size_t>(hops), hop);
}

void addMirroredHops(Answer& answer, const Action& action, const Thing& thing, Key key) {
    Path path = pathShowing(action, thing);
    const bool turns = !path.empty() && std::holds_alternative<Way>(action.values.front()) &&
                       std::get<Way>(action.values.front()).from != Way::From::Fixed;
    for (Cell& hop : path)
        hop = {turns || wayOf(key).x != 0 ? -hop.x : hop.x, turns || wayOf(key).y != 0 ? -hop.y : hop.y};
    if (path.empty())
        return;
    answer.gestures.emplace_back(dragAlong(thing, path));
    answer.repeat = answer.repeat || action.verb->aspect == Aspect::Course;
}

std::optional<Answer> mirrorOfOpposite(Key key, const World& world, const Rulebook& rules) {
    const std::optional<Key> opposite = oppositeOf(key);
    const Rule* rule = opposite ? rules.forPress(*opposite) : nullptr;
    // A rule with conditions may do nothing in its first case.
    const Case* branch =
        rule ? findIf(rule->cases, [](const Case& each) { return !each.outcomes.front().empty(); }) : nullptr;
    if (!branch)
        return std::nullopt;
    Answer answer;
    Answer offGrid;
    for (const Action& action : branch->outcomes.front()) {
        const std::vector<KindId> kinds = rules.game().membersOf(action.role.group);
        const std::vector<Thing> things =
            kinds.empty() ? std::vector<Thing>() : world.thingsOf(kinds.front());
        if (action.role.who != Role::Who::All || things.empty())
            continue;
        if (isOffGrid(things.front(), rules))
            addMirrorImage(offGrid, action, things.front(), key, rules);
        else
            addMirroredHops(answer, action, things.front(), key);
    }
    // The last drag is the one that repeats.
    std::ranges::reverse(answer.gestures);
    const Answer& found = answer.gestures.empty() ? offGrid : answer;
    return found.gestures.empty() ? std::nullopt : std::optional(found);
}

bool bouncesElsewhere(KindId kind, const Rulebook& rules) {
    return anyOf(rules.game().rules, [&](const Rule& rule) {
        return rules.covers(rule.trigger.subject, kind) && anyAction(rule, [](const Action& action) {
                   return action.role.who == Role::Who::Mover &&
                          contains(action.values, Value(Way{Way::From::Bounce}));
               });
    });
}

std::optional<Answer> guessForObstacle(const Event& event, const Rulebook& rules) {
    if (rules.traits(event.mover.kind).steered)
        return Answer{{dragAlong(event.mover, {})}};
    if (!bouncesElsewhere(event.mover.kind, rules))
        return std::nullopt;
    const Cell away = event.direction - event.allSides - event.allSides;
    return Answer{{dragAlong(event.mover, {away})}, true};
}

bool anyRuleUses(const Verb& verb, const Game& game) {
    return anyOf(game.rules, [&](const Rule& rule) {
        return anyAction(rule, [&](const Action& action) { return action.verb == &verb; });
    });
}

bool isEverDeleted(KindId kind, const Rulebook& rules) {
    return anyOf(rules.game().rules, [&](const Rule& rule) {
        return anyAction(rule, [&](const Action& action) {
            return action.verb == &verbs::remove && rules.covers(groupOf(action.role, rule.trigger), kind);
        });
    });
}

/// The player can fall down a pit. What rolls along the player's lines can do that, or get stuck.
std::vector<Trigger> mishapsOfBodies(const Rulebook& rules, const World& world) {
    const Game& game = rules.game();
    std::vector<Trigger> mishaps;
    for (const KindId kind : game.liveKinds()) {
        const auto makesIt = [&](const Rule& rule) {
            return anyAction(rule,
                             [&](const Action& action) { return contains(action.values, Value(kind)); });
        };
        if (!game.kind(kind).falls() || (!world.startOf(kind) && !anyOf(game.rules, makesIt)))
            continue;
        const bool rolls = !rules.traits(kind).walks && anyRuleUses(verbs::lay, game);
        if (rolls)
            mishaps.push_back({Cause::Rest, game.kinOf(kind)});
        if (rolls || rules.traits(kind).steered)
            mishaps.push_back({.cause = Cause::Edge, .subject = game.kinOf(kind), .value = fallsOff});
    }
    return mishaps;
}

} // namespace

std::optional<Answer> guess(const Question& question) {
    const Event& event = question.about.event;
    const Rulebook& rules = question.rules;
    if (question.replaces != RuleId::None || question.about.rule != RuleId::None || question.rewoundFrom)
        return std::nullopt;
    switch (event.cause) {
    case Cause::Press:
        return mirrorOfOpposite(event.key, question.sketch.asked(), rules);
    case Cause::Release:
        return movedByItself(event.mover, question) ? std::optional(Answer{{stopOf(event.mover)}})
                                                    : std::nullopt;
    case Cause::Blocked:
        return isOffGrid(event.mover, rules) ? freeGuessForObstacle(event, question.sketch.asked(), rules)
                                             : guessForObstacle(event, rules);
    case Cause::Gone:
        if (rules.traits(event.mover.kind).steered)
            return Answer{{gesture::Lose{}}};
        return rules.traits(event.mover.kind).mobile ? std::nullopt : std::optional(Answer{{gesture::Win{}}});
    case Cause::Covered:
        return Answer{{gesture::Win{}}};
    case Cause::Counter:
        if (event.value > rules.game().counter(event.counter).start)
            return event.mover.exists() ? std::nullopt : std::optional(Answer{{gesture::Win{}}});
        if (event.mover.exists())
            return Answer{{gesture::Delete{event.mover.id}}};
        return Answer{{gesture::Lose{}}};
    default:
        return std::nullopt;
    }
}

bool likelyRepeats(const Question& question) {
    const Event& event = question.about.event;
    // Things that are made to move, or many that change at once, with nobody asking, do so all the time.
    constexpr std::size_t many = 4;
    const auto setsGoing = [&](const Trace& trace) {
        return !trace.strokes.empty() && !question.rules.traits(trace.before.kind).steered &&
               trace.after.kind == trace.before.kind;
    };
    if (event.cause == Cause::Pattern ||
        (question.isUnasked() &&
         (question.sketch.traces().size() >= many || anyOf(question.sketch.traces(), setsGoing))))
        return true;
    return anyOf(question.sketch.traces(), [&](const Trace& trace) {
        if (trace.deleted || trace.strokes.empty() || trace.strokes.back().path.empty())
            return false;
        // A long, straight drag for a key says "that way", more than "that far".
        const Trace::Stroke& last = trace.strokes.back();
        const bool pointsTheWay = last.path.size() > 1 && !last.direction.isZero() && !last.isOffGrid;
        return event.cause == Cause::Start || trace.added || movedByItself(trace.before, question) ||
               (event.cause == Cause::Press &&
                (pointsTheWay || question.rules.traits(trace.before.kind).launched));
    });
}

bool canWiden(const Question& question) {
    const Event& event = question.about.event;
    return isContact(event.cause) && question.rules.covers(Group::anything(), event.other.kind);
}

std::vector<Lack> lacksOf(const Rulebook& rules) {
    const Game& game = rules.game();
    const auto moves = [](const Rule& rule) {
        const bool runsByItself = rule.trigger.cause == Cause::Pattern || rule.trigger.cause == Cause::Timer;
        return anyAction(rule, [&](const Action& action) {
            const Aspect aspect = action.verb->aspect;
            return action.verb->movesIt() ||
                   (runsByItself && aspect != Aspect::Tally && aspect <= Aspect::Removal);
        });
    };
    // Where a win says who won, someone else has lost.
    const auto namesWinner = [](const Rule& rule) {
        return anyAction(rule, [](const Action& action) {
            return action.verb == &verbs::win && std::get<Winner>(action.values.front()) != Winner{};
        });
    };
    std::vector<Lack> lacks;
    if (!anyOf(game.rules, moves) &&
        !anyOf(game.liveKinds(), [&](KindId kind) { return game.kind(kind).falls(); }))
        lacks.push_back(Lack::Movement);
    const auto answersPlayer = [](const Rule& rule) {
        return contains(std::array{Cause::Press, Cause::Click, Cause::Stroke}, rule.trigger.cause) &&
               acts(rule);
    };
    if (!anyOf(game.rules, answersPlayer) && !rules.readsPointer())
        lacks.push_back(Lack::Keys);
    if (!anyRuleUses(verbs::win, game))
        lacks.push_back(Lack::WayToWin);
    if (!anyRuleUses(verbs::lose, game) && !anyOf(game.rules, namesWinner))
        lacks.push_back(Lack::WayToLose);
    return lacks;
}

std::vector<Prospect> prospects(const Rulebook& rules, const World& world, Lack lack) {
    const Game& game = rules.game();
    std::vector<Prospect> all;
    const auto offer = [&](const Trigger& trigger) {
        const Sentence words = describe(trigger, game);
        if (!game.ruleFor(trigger) && !anyOf(all, [&](const Prospect& held) { return held.words == words; }))
            all.push_back({{trigger}, words});
    };
    const auto offerKinds = [&](bool deleted) {
        for (const KindId kind : game.liveKinds())
            if (isEverDeleted(kind, rules) == deleted && world.startOf(kind) && !game.kind(kind).backdrop)
                offer({Cause::Gone, game.kinOf(kind)});
    };
    const auto offerCounters = [&] {
        for (CounterId counter{}; numberOf(counter) < game.counters.size(); counter = idAfter(counter))
            if (game.counter(counter).start > 0)
                offer({.cause = Cause::Counter, .counter = counter});
    };
    if (lack == Lack::WayToLose) {
        std::ranges::for_each(mishapsOfBodies(rules, world), offer);
        offerCounters();
    }
    offerKinds(true);
    offerCounters();
    // Until some rule deletes something, there is no telling what could run out.
    if (all.empty() && !anyRuleUses(verbs::remove, game))
        offerKinds(false);
    return all;
}

} // namespace understudy
