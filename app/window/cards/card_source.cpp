#include "app/window/cards/card_source.h"

#include "core/actions/wording.h"
#include "core/model/lists.h"

namespace understudy {

CardSource CardSource::of(const Rule& rule, const Game& game) {
    CardSource source{rule, {}, game.kinds, game.counters};
    for (const Shared<Demonstration>& shown : game.demonstrations)
        if (contains(rule.examples, shown->id))
            source.examples.push_back(shown);
    return source;
}

Card faceOf(const Rule& rule, const Rulebook& rules) {
    return {.rule = rule.id,
            .words = describe(rule, rules.game()),
            .covered = kindsCoveredBy(rule, rules),
            .quiet = !acts(rule)};
}

} // namespace understudy
