#include "learning/playtest/proofs/hands.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/proofs/counts.h"

namespace understudy::bots::proofs {
namespace {

bool isConditional(const Rule* rule) {
    return anyOf(rule->cases, [](const Case& branch) { return !branch.condition.empty(); });
}

bool isOrder(const Action& action) {
    const bool isFixed = (action.verb == &verbs::step || action.verb == &verbs::go) &&
                         std::get<Way>(action.values.front()).from == Way::From::Fixed;
    return action.role.who == Role::Who::All && action.role.group != Group::anything() &&
           (isFixed || action.verb == &verbs::walk);
}

/// A held key plays the first order that fits and a tap plays them all, so they must agree.
bool givesOneOrder(const Case& branch, const Game& game) {
    const Outcome& outcome = branch.outcomes.front();
    const Action* first = findIf(outcome, isOrder);
    return branch.outcomes.size() == 1 && allOf(outcome, [&](const Action& action) {
               return isOrder(action) ? action.verb == first->verb && action.values == first->values
                                      : isOnlyForShow(action, game);
           });
}

bool anyKeyOrders(Aspect aspect, const Rulebook& rules) {
    return anyOf(rules.all(Cause::Press), [&](const Rule* rule) {
        return anyAction(*rule, [&](const Action& action) { return action.verb->aspect == aspect; });
    });
}

/// Letting go of one key takes up the course of another that is held, and may do so at the end of a tick.
/// That is as good as a tap in the next, if nothing comes between.
bool resumesAsTapsDo(const Rulebook& rules) {
    const auto onlyEnds = [&](const Rule* rule) {
        return !isConditional(rule) && !anyAction(*rule, [&](const Action& action) {
            return action.verb->aspect != Aspect::Ending && !isOnlyForShow(action, rules.game());
        });
    };
    return rules.all(Cause::Release).empty() ||
           (rules.all(Cause::Timer).empty() && rules.all(Cause::Click).empty() &&
            rules.waitingKinds().empty() && allOf(rules.all(Cause::Covered), onlyEnds));
}

bool keysOnlyOrder(const Rulebook& rules) {
    const std::vector<const Rule*>& presses = rules.all(Cause::Press);
    const auto onlyOrders = [&](const Rule* rule) {
        return allOf(rule->cases, [&](const Case& branch) { return givesOneOrder(branch, rules.game()); });
    };
    if (!allOf(presses, onlyOrders) ||
        anyOf(rules.all(Cause::Release), [](const Rule* rule) { return acts(*rule); }))
        return false;
    // A course turns the thing at once, which a second key's condition could see.
    return !anyKeyOrders(Aspect::Course, rules) ||
           (!anyKeyOrders(Aspect::Errand, rules) && !anyOf(presses, isConditional) && resumesAsTapsDo(rules));
}

std::vector<KindId> orderedBy(const Rule& rule, const Game& game) {
    std::vector<KindId> kinds;
    forEachAction(rule, [&](const Action& action) {
        if (isOrder(action))
            for (const KindId kind : game.membersOf(action.role.group))
                addOnce(kinds, kind);
    });
    std::ranges::sort(kinds);
    return kinds;
}

bool mayAddTo(const Hand& hand, const Action& action, const Trigger& trigger, const Game& game) {
    const auto isHeld = [&](KindId kind) { return contains(hand.kinds, kind); };
    const bool makesKind = action.verb == &verbs::become || action.verb->aspect == Aspect::Arrival;
    if (!makesKind || !isHeld(std::get<KindId>(action.values.front())))
        return false;
    const Group actors = groupOf(action.role, trigger);
    return action.verb != &verbs::become || action.role.who == Role::Who::Added ||
           actors == Group::anything() || !allOf(game.membersOf(actors), isHeld);
}

bool steersOneThing(const Hand& hand, const Challenge& challenge) {
    const Game& game = challenge.rules().game();
    const auto isHeld = [&](const Thing& thing) {
        return contains(hand.kinds, thing.kind) || contains(hand.kinds, thing.formerKind);
    };
    return std::ranges::count_if(challenge.start().objects(), isHeld) <= 1 &&
           !anyOf(game.rules, [&](const Rule& rule) {
               return anyAction(
                   rule, [&](const Action& action) { return mayAddTo(hand, action, rule.trigger, game); });
           });
}

} // namespace

std::optional<std::vector<Hand>> handsOf(const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    if (!keysOnlyOrder(rules))
        return std::nullopt;
    std::vector<Hand> hands;
    for (const Key key : challenge.repertoire().keys) {
        const std::vector<KindId> kinds = orderedBy(*rules.forPress(key), rules.game());
        Hand* hand = findIf(hands, [&](const Hand& known) {
            return anyOf(kinds, [&](KindId kind) { return contains(known.kinds, kind); });
        });
        if (hand != nullptr && hand->kinds != kinds)
            return std::nullopt;
        if (hand)
            hand->keys.push_back(key);
        else if (!kinds.empty())
            hands.push_back({kinds, {key}});
    }
    if (!allOf(hands, [&](const Hand& hand) { return steersOneThing(hand, challenge); }))
        return std::nullopt;
    return hands;
}

} // namespace understudy::bots::proofs
