#include "learning/teaching/why.h"

#include "core/actions/conditions.h"
#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/teaching/cards.h"
#include "learning/teaching/ghosts.h"

namespace understudy {
namespace {

Sentence verdictOn(const Test& test, const Rule& rule, const Moment& moment) {
    const std::optional<int> measured = measure(test, moment);
    Sentence verdict = passes(test, measured) ? "yes" : "no";
    // People count rows and columns from 1.
    const int shift = test.of == Test::Of::Row || test.of == Test::Of::Column ? 1 : 0;
    if (!measured)
        verdict += ", there was none";
    else if (test.comparesNumber())
        verdict += Sentence::fill(", it was {0}", {std::to_string(*measured + shift)});
    else if (test.of == Test::Of::Neighbours)
        verdict += Sentence::fill(", it had {0}", {std::to_string(*measured)});
    return Sentence::fill("{0}: {1}.",
                          {describe(Condition{test}, rule, moment.scene.rules().game()), verdict});
}

/// The newest that still stands, of those that come to the same case.
void nameExample(Explanation& explanation, const Rule& rule, const Case* branch, const Rulebook& rules) {
    for (const Review::Entry& entry : reviewOf(rule, rules).examples) {
        World world = rules.game().demonstration(entry.id)->world;
        const Scene scene(world, rules);
        const Case* its = caseFor(rule, {entry.event, scene});
        const bool isLike =
            its == branch || (its != nullptr && branch != nullptr && its->outcomes == branch->outcomes);
        if (entry.stands && isLike) {
            explanation.example = entry.id;
            explanation.exampleWords = exampleWords(entry, rule, rules.game());
        }
    }
}

} // namespace

Explanation explain(const Recollection& past) {
    const Game& game = past.rules.game();
    Explanation explanation{describe(past.event, game)};
    const Rule* rule = past.event.newcomers.empty() ? past.rules.match(past.event).rule : nullptr;
    if (!rule) {
        explanation.ruleWords = "There was no rule for this, so nothing happened.";
        return explanation;
    }
    explanation.rule = rule->id;
    explanation.ruleWords = describe(*rule, game);

    World world = past.world;
    const Scene scene(world, past.rules);
    const Event event = asItsRuleSees(past.event, scene);
    const Moment moment{event, scene};
    const Case* branch = caseFor(*rule, moment);
    for (const Case& each : rule->cases) {
        for (const Test& test : each.condition)
            addOnce(explanation.conditions, verdictOn(test, *rule, moment));
        if (&each == branch)
            break;
    }
    nameExample(explanation, *rule, branch, past.rules);
    return explanation;
}

} // namespace understudy
