#include "learning/playtest/proofs/counts.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots::proofs {

bool mayBeCarriedIn(CounterId counter, const Challenge& challenge) {
    const Game& game = challenge.rules().game();
    const Board* board = challenge.start().origin->board.get();
    const auto timesUsed =
        std::ranges::count_if(game.levels, [&](const Shared<Board>& level) { return level.get() == board; });
    const bool isFirst = timesUsed == 1 && game.levels.front().get() == board;
    return game.counter(counter).carries && challenge.start().tick == 0 && !isFirst &&
           anyOf(game.rules, [&](const Rule& rule) {
               return anyAction(
                   rule, [&](const Action& action) { return contains(action.values, Value(counter)); });
           });
}

bool isHeeded(CounterId counter, const Game& game) {
    const auto testsIt = [&](const Case& branch) {
        return anyOf(branch.condition, [&](const Test& test) {
            return test.of == Test::Of::Counter && test.counter == counter;
        });
    };
    return anyOf(game.rules, [&](const Rule& rule) {
        const bool waits = rule.trigger.cause == Cause::Counter && rule.trigger.counter == counter;
        return acts(rule) && (waits || anyOf(rule.cases, testsIt));
    });
}

bool isOnlyForShow(const Action& action, const Game& game) {
    const Aspect aspect = action.verb->aspect;
    return aspect == Aspect::Sound || aspect == Aspect::Message ||
           (aspect == Aspect::Tally && !isHeeded(std::get<CounterId>(action.values.front()), game));
}

} // namespace understudy::bots::proofs
