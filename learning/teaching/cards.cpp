#include "learning/teaching/cards.h"

#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/rules/readings.h"

namespace understudy {

std::vector<Card> cardsOf(const Rulebook& rules) {
    std::vector<Card> cards;
    for (const Rule& rule : rules.game().rules) {
        Card card{.rule = rule.id,
                  .words = describe(rule, rules.game()),
                  .covered = kindsCoveredBy(rule, rules),
                  .quiet = !anyAction(rule, [](const Action&) { return true; }),
                  .pinned = !rule.pinned.empty(),
                  .canShowAgain = !rule.examples.empty()};
        for (const Rule& alternative : alternativesTo(rule, rules))
            card.alternatives.push_back(describe(alternative, rules.game()));
        cards.push_back(std::move(card));
    }
    return cards;
}

std::vector<KindId> kindsCoveredBy(const Rule& rule, const Rulebook& rules) {
    std::vector<Group> groups{rule.trigger.subject, rule.trigger.other};
    forEachAction(rule, [&](const Action& action) {
        if (action.role.who == Role::Who::All)
            groups.push_back(action.role.group);
    });
    // "Anything" is only what this sort of event can be about: walls block, and the rest is touched.
    const auto isCovered = [&](KindId kind) {
        const bool canMeet = rules.kind(kind).solid == (rule.trigger.cause == Cause::Blocked);
        return anyOf(groups, [&](Group group) {
            return rules.covers(group, kind) && (canMeet || group != Group::anything());
        });
    };
    std::vector<KindId> kinds;
    for (KindId kind{}; numberOf(kind) < rules.game().kinds.size(); kind = idAfter(kind))
        if (isCovered(kind))
            kinds.push_back(kind);
    return kinds;
}

} // namespace understudy
