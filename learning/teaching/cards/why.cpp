#include "learning/teaching/cards/why.h"

#include "core/actions/conditions.h"
#include "core/actions/motion_words.h"
#include "core/actions/perform.h"
#include "core/actions/value_words.h"
#include "core/actions/wording.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/teaching/advice/ghosts.h"
#include "learning/teaching/cards/cards.h"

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

/// A jump needs a footing and a line needs ink, though no condition says so.
void addNeedsOf(const Action& action, const Event& event, Scene& scene, std::vector<Sentence>& needs) {
    const Game& game = scene.rules().game();
    if (action.verb == &verbs::lay) {
        const Fixed left = fixedOf(std::get<int>(action.values[1])) -
                           inkUsed(std::get<KindId>(action.values[0]), scene.world());
        const auto thousandths = static_cast<int>(realOf(std::max(0, left)) * milliCellsPerCell);
        addOnce(needs, Sentence::fill("There was ink left for {0}.", {cellsWords(thousandths)}));
    }
    if (action.verb->aspect != Aspect::Impulse ||
        static_cast<Footing>(std::get<int>(action.values.back())) == Footing::Anywhere)
        return;
    Performance performance{scene, event};
    if (const std::vector<Thing> actors = actorsOf(action.role, performance); actors.size() == 1)
        addOnce(needs, Sentence::fill(isGrounded(actors.front(), scene) ? "The {0} was on the ground."
                                                                        : "The {0} was in the air.",
                                      {nameWords(Group::of(actors.front().kind), game)}));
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
    Scene scene(world, past.rules);
    const Event event = asItsRuleSees(past.event, scene);
    const Moment moment{event, scene};
    const Case* branch = caseFor(*rule, moment);
    for (const Case& each : rule->cases) {
        for (const Test& test : each.condition)
            addOnce(explanation.conditions, verdictOn(test, *rule, moment));
        if (&each == branch)
            break;
    }
    if (branch != nullptr && branch->outcomes.size() == 1)
        for (const Action& action : branch->outcomes.front())
            addNeedsOf(action, event, scene, explanation.conditions);
    nameExample(explanation, *rule, branch, past.rules);
    return explanation;
}

} // namespace understudy
