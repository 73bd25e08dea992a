#include "learning/playtest/survey/perils.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

bool losesLevel(const Action& action) { return action.verb == &verbs::lose; }

} // namespace

bool Perils::drains(const Action& action, Stock stock) {
    return action.verb == &verbs::add && std::get<CounterId>(action.values[0]) == stock.counter &&
           std::get<int>(action.values[1]) * stock.life < 0;
}

Perils::Perils(const Rulebook& rules) : game_(rules.game()) {
    for (const Rule* rule : rules.all(Cause::Counter)) {
        const CounterId counter = rule->trigger.counter;
        const Stock stock{counter, rule->trigger.value > game_.counter(counter).start ? -1 : 1};
        const auto runsItDown = [&](const Rule* timer) {
            return anyAction(*timer, [&](const Action& action) { return drains(action, stock); });
        };
        if (anyAction(*rule, losesLevel) && !anyOf(rules.all(Cause::Timer), runsItDown))
            addOnce(stocks_, stock);
    }
    const auto harms = [&](const Action& action) {
        return losesLevel(action) || anyOf(stocks_, [&](Stock stock) { return drains(action, stock); });
    };
    for (const Rule& rule : game_.rules)
        if (anyAction(rule, harms))
            harmful_.push_back(rule.id);
}

bool Perils::canHarm(RuleId rule) const { return contains(harmful_, rule); }

int Perils::livesIn(const World& world) const {
    std::int64_t lives = 0;
    for (const Stock& stock : stocks_)
        lives += std::int64_t{stock.life} * world.count(game_.counters, stock.counter);
    return static_cast<int>(std::clamp<std::int64_t>(lives, -limits::counterValue, limits::counterValue));
}

} // namespace understudy::bots
