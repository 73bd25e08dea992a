// The two sorts of game in which it does not matter when a key is tapped.
#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/proofs/counts.h"
#include "learning/playtest/proofs/hands.h"
#include "learning/playtest/proofs/prospects.h"
#include "learning/playtest/puzzle/turns.h"

namespace understudy::bots::proofs {
namespace {

template <typename Check> bool allActions(const Rule& rule, Check check) {
    return !anyAction(rule, [&](const Action& action) { return !check(action); });
}

bool stepsOnce(const Rule* press) {
    return allActions(*press, [](const Action& action) {
        return !action.verb->movesIt() ||
               (action.verb == &verbs::step && std::get<int>(action.values[1]) == 1);
    });
}

/// Nothing hops but the player, so all that happens does so in the tick of one of the player's hops, and an
/// early tap only waits for that.
bool isMaze(const Game& game) {
    return allOf(game.rules, [](const Rule& rule) {
        return rule.trigger.cause == Cause::Press || allActions(rule, [](const Action& action) {
                   return !action.verb->movesIt() || action.verb == &verbs::place;
               });
    });
}

bool canAlwaysStepBack(const Rulebook& rules) {
    std::vector<Cell> ways;
    for (const Rule* rule : rules.all(Cause::Press))
        forEachAction(*rule, [&](const Action& action) {
            if (action.verb == &verbs::step)
                ways.push_back(std::get<Way>(action.values.front()).direction);
        });
    return allOf(ways, [&](Cell way) { return !way.isDiagonal() && contains(ways, -way); });
}

bool onlyPushes(const Rule& rule, KindId player, const Rulebook& rules) {
    const Trigger& trigger = rule.trigger;
    const bool pushes = anyAction(rule, [&](const Action& action) { return isPush(action, trigger); });
    const auto keepsUp = [&](KindId kind) {
        return !rules.covers(trigger.other, kind) ||
               (kind != player &&
                rules.kind(kind).milliCellsPerSecond >= rules.kind(player).milliCellsPerSecond);
    };
    if (rule.cases.size() != 1 || !rule.cases.front().condition.empty() ||
        rule.cases.front().outcomes.size() != 1 ||
        (pushes && (rules.game().membersOf(trigger.subject) != std::vector{player} ||
                    !allOf(rules.game().liveKinds(), keepsUp))))
        return false;
    return trigger.cause == Cause::Press || allActions(rule, [&](const Action& action) {
               if (action.verb == &verbs::stop)
                   return !pushes && action.role.who == Role::Who::Mover &&
                          (trigger.cause == Cause::Blocked || trigger.cause == Cause::Edge);
               if (action.verb == &verbs::win)
                   return trigger.cause == Cause::Covered || trigger.cause == Cause::Touch;
               return isPush(action, trigger) || isOnlyForShow(action, rules.game());
           });
}

bool isTidy(const World& world, const Rulebook& rules) {
    const auto isAlone = [&](const Object& object) {
        const bool isMobile = rules.traits(object.kind).mobile;
        return object.drive.isIdle() && object.kind == object.formerKind &&
               (!isMobile ||
                (object.size == Size{} && allOf(world.thingsIn(object.area()), [&](const Thing& other) {
                     return other.id == object.id || !rules.kind(other.kind).solid;
                 })));
    };
    return allOf(world.objects(), isAlone) &&
           allOf(world.kindStates, [](KindState state) { return state.pace == 0; });
}

/// The player pushes things that are no slower, and nothing else can change. Haste can then only have a thing
/// go one tick late, without the player following it; and to follow it and step back comes to the same.
bool isPlainPushing(const Challenge& challenge, const Hand& hand) {
    const Rulebook& rules = challenge.rules();
    return hand.kinds.size() == 1 && canAlwaysStepBack(rules) && isTidy(challenge.start(), rules) &&
           allOf(rules.game().rules, [&](const Rule& rule) {
               return !acts(rule) || onlyPushes(rule, hand.kinds.front(), rules);
           });
}

} // namespace

bool hasteGainsNothing(const Challenge& challenge, const std::vector<Hand>& hands) {
    const Rulebook& rules = challenge.rules();
    const bool keepsTime = !rules.all(Cause::Timer).empty() || !rules.all(Cause::Pattern).empty() ||
                           !rules.waitingKinds().empty() || !challenge.repertoire().clickable.empty();
    return hands.size() == 1 && !keepsTime && !puzzle::anyHasOrders(challenge.start()) &&
           allOf(rules.all(Cause::Press), stepsOnce) &&
           (isMaze(rules.game()) || isPlainPushing(challenge, hands.front()));
}

} // namespace understudy::bots::proofs
