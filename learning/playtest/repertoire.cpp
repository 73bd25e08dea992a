#include "learning/playtest/repertoire.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

bool anyActs(const Rulebook& rules, Cause cause) {
    return anyOf(rules.all(cause), [](const Rule* rule) { return acts(*rule); });
}

bool dependsOnHolding(const Action& action, const Rulebook& rules) {
    const auto endsOnRelease = [&](KindId kind) {
        return anyOf(rules.all(Cause::Release), [&](const Rule* rule) {
            return acts(*rule) && rules.covers(rule->trigger.subject, kind);
        });
    };
    return action.verb->whileHeld || action.verb->aspect == Aspect::Impulse ||
           (launches(action) && anyOf(rules.game().membersOf(action.role.group), endsOnRelease));
}

std::vector<KindId> playersOf(const Rulebook& rules) {
    std::vector<KindId> players;
    for (const KindId kind : rules.game().liveKinds())
        if (rules.traits(kind).steered)
            players.push_back(kind);
    if (!players.empty())
        return players;
    for (const Rule* rule : rules.all(Cause::Press))
        forEachAction(*rule, [&](const Action& action) {
            if (action.role.who != Role::Who::All)
                return;
            for (const KindId kind : rules.game().membersOf(action.role.group))
                addOnce(players, kind);
            if (action.verb == &verbs::become)
                addOnce(players, std::get<KindId>(action.values[0]));
        });
    return players;
}

} // namespace

Repertoire::Repertoire(const Rulebook& rules)
    : players(playersOf(rules)), points(rules.readsPointer()), draws(anyActs(rules, Cause::Stroke)) {
    for (std::size_t number = 0; number < keyCount; ++number) {
        const auto key = static_cast<Key>(number);
        const Rule* rule = rules.forPress(key);
        if (rule == nullptr || !acts(*rule))
            continue;
        keys.push_back(key);
        if (anyAction(*rule, [&](const Action& action) { return dependsOnHolding(action, rules); }))
            toHold = toHold.with({key});
    }
    for (const Rule* rule : rules.all(Cause::Click))
        if (acts(*rule))
            for (const KindId kind : rules.game().membersOf(rule->trigger.subject))
                addOnce(clickable, kind);
}

std::optional<Thing> Repertoire::playerIn(const World& world) const {
    std::optional<Thing> first;
    const auto consider = [&](const Thing& thing) {
        if (!first || comesBefore(thing, *first))
            first = thing;
        return false;
    };
    for (const Object& object : world.awake)
        if (contains(players, object.kind))
            consider(object);
    for (const KindId kind : players)
        world.resting.anyOfKind(kind, consider);
    return first;
}

} // namespace understudy::bots
