#include "learning/playtest/survey/perils.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

bool losesLevel(const Action& action) { return action.verb == &verbs::lose; }

bool takesFrom(const Action& action, CounterId counter) {
    return action.verb == &verbs::add && std::get<CounterId>(action.values[0]) == counter &&
           std::get<int>(action.values[1]) < 0;
}

} // namespace

Perils::Perils(const Rulebook& rules) : game_(rules.game()) {
    for (const Rule* rule : rules.all(Cause::Counter)) {
        const CounterId counter = rule->trigger.counter;
        const auto runsItDown = [&](const Rule* timer) {
            return anyAction(*timer, [&](const Action& action) { return takesFrom(action, counter); });
        };
        if (anyAction(*rule, losesLevel) && !anyOf(rules.all(Cause::Timer), runsItDown))
            addOnce(lives_, counter);
    }
    const auto harms = [&](const Action& action) {
        return losesLevel(action) || anyOf(lives_, [&](CounterId life) { return takesFrom(action, life); });
    };
    for (const Rule& rule : game_.rules)
        if (anyAction(rule, harms))
            harmful_.push_back(rule.id);
}

bool Perils::canHarm(RuleId rule) const { return contains(harmful_, rule); }

int Perils::livesIn(const World& world) const {
    std::int64_t lives = 0;
    for (const CounterId counter : lives_)
        lives += world.count(game_.counters, counter);
    return static_cast<int>(std::clamp<std::int64_t>(lives, -limits::counterValue, limits::counterValue));
}

} // namespace understudy::bots
