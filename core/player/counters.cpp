#include "core/player/counters.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool waitsForCount(const Rule& rule, CounterId counter) {
    return rule.trigger.cause == Cause::Counter && rule.trigger.counter == counter &&
           rule.trigger.subject == Group{};
}

bool testsCount(const Rule& rule, CounterId counter) {
    return anyOf(rule.cases, [&](const Case& branch) {
        return anyOf(branch.condition, [&](const Test& test) {
            return test.of == Test::Of::Counter && test.counter == counter &&
                   test.about.who == Role::Who::Game;
        });
    });
}

bool isUsedByRule(CounterId counter, const Game& game) {
    return isCounted(counter, game) || anyOf(game.rules, [&](const Rule& rule) {
               return waitsForCount(rule, counter) || testsCount(rule, counter);
           });
}

bool losesAtZero(CounterId counter, const Game& game) {
    return game.counter(counter).start > 0 && anyOf(game.rules, [&](const Rule& rule) {
               return waitsForCount(rule, counter) && rule.trigger.value == 0 &&
                      anyAction(rule, [](const Action& action) { return action.verb == &verbs::lose; });
           });
}

} // namespace

bool isCounted(CounterId counter, const Game& game) {
    return anyOf(game.rules, [&](const Rule& rule) {
        return anyAction(rule, [&](const Action& action) {
            return action.role.who == Role::Who::Game && contains(action.values, Value(counter));
        });
    });
}

bool isShown(CounterId counter, const World& world, const Game& game) {
    const Counter& about = game.counter(counter);
    if (about.shown != Counter::Shown::IfUsed)
        return about.shown == Counter::Shown::Always;
    // An answer that is still being given has changed the count, and is not yet a rule.
    return world.count(game.counters, counter) != about.start || isUsedByRule(counter, game);
}

std::vector<Tally> talliesOf(const World& world, const Game& game) {
    std::vector<Tally> tallies;
    for (CounterId id{}; numberOf(id) < game.counters.size(); id = idAfter(id))
        if (isShown(id, world, game))
            tallies.push_back({game.counter(id).name, world.count(game.counters, id)});
    return tallies;
}

Carried carriedFrom(const World& world, const Game& game) {
    Carried carried;
    for (CounterId id{}; numberOf(id) < game.counters.size(); id = idAfter(id)) {
        const int count = world.count(game.counters, id);
        // Lives that began a level at 0 could never run out again.
        if (game.counter(id).carries)
            carried.emplace_back(id, count < 1 && losesAtZero(id, game) ? 1 : count);
    }
    return carried;
}

World beginLevel(const Shared<Board>& board, const Game& game, std::uint64_t seed, const Carried& carried) {
    World world = World::begin(board, game.kinds, game.counters, seed);
    for (const auto& [counter, count] : carried)
        if (numberOf(counter) < world.counters.size())
            world.counters[numberOf(counter)] = count;
    return world;
}

bool ranOutBetween(const World& before, const World& after, const Game& game) {
    for (CounterId id{}; numberOf(id) < game.counters.size(); id = idAfter(id))
        if (game.counter(id).carries && game.counter(id).start > 0 && before.count(game.counters, id) > 0 &&
            after.count(game.counters, id) <= 0)
            return true;
    return false;
}

} // namespace understudy
