#include "learning/editing/motion_edits.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/teaching/answering.h"

namespace understudy {
namespace {

Group actorsOf(const Action& action, const Trigger& trigger) {
    if (action.role.who == Role::Who::Mover)
        return trigger.subject;
    return action.role.who == Role::Who::Other ? trigger.other : action.role.group;
}

template <typename Check> bool asksOf(const Rule& rule, KindId kind, const Game& game, Check check) {
    return anyAction(rule, [&](const Action& action) {
        const Group actors = actorsOf(action, rule.trigger);
        return (actors == Group::of(kind) || actors == game.kinOf(kind)) && check(*action.verb);
    });
}

} // namespace

Kind withMotion(Kind kind, Motion motion) {
    kind.motion = motion;
    if (motion == Motion::Grid)
        kind.trim = {};
    if (motion != Motion::Physical && kind.shape == Shape::Cart)
        kind.shape = Shape::Box;
    return kind;
}

std::vector<RuleId> rulesUnsuitedTo(const Game& game, KindId kind) {
    const auto isUnsuited = [&](const Verb& verb) { return !verb.worksOn(game.kind(kind).motion); };
    std::vector<RuleId> unsuited;
    for (const Rule& rule : game.rules)
        if (asksOf(rule, kind, game, isUnsuited))
            unsuited.push_back(rule.id);
    return unsuited;
}

void relearnKeysOf(Game& game, KindId kind) {
    std::vector<RuleId> keys;
    for (const Rule& rule : game.rules)
        if (rule.trigger.cause == Cause::Press && !rule.examples.empty() &&
            asksOf(rule, kind, game, [](const Verb& verb) { return verb.movesIt(); }))
            keys.push_back(rule.id);
    for (const RuleId key : keys)
        if (Result<Taught> taught = relearned(game, key, {}))
            game = std::move(taught->game);
}

} // namespace understudy
