#include "learning/teaching/cards/news.h"

#include "core/actions/wording.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool hasCondition(const Rule& rule, const Condition& condition) {
    return anyOf(rule.cases, [&](const Case& each) { return each.condition == condition; });
}

} // namespace

Sentence newsOf(const Rule& before, const Induction& after, const Game& game) {
    const Rule& rule = after.rule;
    if (rule.cases == before.cases)
        return "The rule fits that already, so it stays as it is.";
    const Sentence effect = describeEffect(rule, game);
    if (const Case* fresh = findIf(rule.cases, [&](const Case& each) {
            return !each.condition.empty() && !hasCondition(before, each.condition);
        }))
        return Sentence::fill("Now it depends on whether {0}.", {describe(fresh->condition, rule, game)});
    if (contains(after.camps, std::nullopt) && rule.examples.size() > before.examples.size())
        return Sentence::fill("The newer example stands: now {0}.", {effect});
    return Sentence::fill("Now {0}.", {effect});
}

Sentence newsOfCause(const Rule& rule, const Game& game) {
    return Sentence::fill("The likeliest cause is: “{0}”. If it was something else, pick that on the card.",
                          {describe(rule.trigger, game)});
}

} // namespace understudy
