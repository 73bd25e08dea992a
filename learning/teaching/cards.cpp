#include "learning/teaching/cards.h"

#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/teaching/splitting.h"

namespace understudy {

Sentence exampleWords(const Review::Entry& example, const Rule& rule, const Game& game) {
    return Sentence::fill("{0} You showed: {1}.",
                          {describe(example.event, game), describe(example.shown, rule, game)});
}

Card cardOf(const Rule& rule, const Rulebook& rules) {
    const Game& game = rules.game();
    const Review review = reviewOf(rule, rules);
    Card card{.rule = rule.id,
              .words = describe(rule, game),
              .covered = kindsCoveredBy(rule, rules),
              .quiet = !acts(rule),
              .pinned = rule.isPinned(),
              .dials = dialsOf(rule, game),
              .split = offerToSplit(review, game)};
    for (const Rule& alternative : review.alternatives)
        card.alternatives.push_back(describe(alternative, game));
    for (const Review::Entry& example : review.examples)
        card.examples.push_back({example.id, exampleWords(example, rule, game), example.stands});
    if (review.disputed) {
        card.stances = {Stance::Here, Stance::Always, Stance::Either};
        std::erase(card.stances, game.demonstration(rule.examples.back())->answer.stance);
    }
    return card;
}

std::vector<Card> cardsOf(const Rulebook& rules) {
    std::vector<Card> cards;
    cards.reserve(rules.game().rules.size());
    for (const Rule& rule : rules.game().rules)
        cards.push_back(cardOf(rule, rules));
    return cards;
}

std::vector<KindId> kindsCoveredBy(const Rule& rule, const Rulebook& rules) {
    std::vector<Group> groups{rule.trigger.subject, rule.trigger.other};
    forEachAction(rule, [&](const Action& action) {
        if (action.role.who == Role::Who::All || action.role.who == Role::Who::One)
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
    for (const KindId kind : rules.game().liveKinds())
        if (isCovered(kind))
            kinds.push_back(kind);
    return kinds;
}

} // namespace understudy
