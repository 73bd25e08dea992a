#include "learning/teaching/advice/preview.h"

#include "core/actions/conditions.h"
#include "core/actions/wording.h"
#include "core/engine/patterns.h"
#include "core/model/lists.h"
#include "learning/teaching/answering.h"
#include "learning/teaching/cards/cards.h"

namespace understudy {
namespace {

/// The events that the rule would answer at this moment.
std::vector<Event> eventsAtOnce(const Rule& rule, const Event& shown, const Scene& scene) {
    const Trigger& trigger = rule.trigger;
    if (trigger.cause == Cause::Pattern)
        return patternEvents(trigger, scene);
    if (trigger.cause != shown.cause)
        return {};
    if (trigger.cause != Cause::Start)
        return {asItsRuleSees(shown, scene)};
    if (trigger.subject == Group{})
        return {{Cause::Start}};
    std::vector<Event> events;
    for (const Thing& thing : scene.all(trigger.subject))
        if (events.size() < mostGhosts)
            events.push_back({Cause::Start, thing});
    return events;
}

/// Plays the rule, and says what it did. Where it leaves things to chance, it does the first of them.
Sentence showAtWork(const Rule& rule, const Event& shown, Scene& scene, std::vector<Thing>& moved) {
    const std::vector<Event> events = eventsAtOnce(rule, shown, scene);
    // A pattern's events all see the same world.
    std::vector<const Case*> branches;
    branches.reserve(events.size());
    for (const Event& event : events)
        branches.push_back(caseFor(rule, {event, scene}));
    for (std::size_t index = 0; index < events.size(); ++index)
        if (branches[index])
            playOut(branches[index]->outcomes.front(), events[index], scene, moved);

    Rule here = rule;
    if (events.size() == 1 && rule.trigger.cause != Cause::Pattern)
        here.cases = {{{}, branches.front() ? branches.front()->outcomes : std::vector<Outcome>(1)}};
    return describeEffect(here, scene.rules().game());
}

/// Those that do something or, if none does, the first.
std::vector<const Rule*> worthShowing(const std::vector<RuleId>& taught, const Game& game) {
    std::vector<const Rule*> shown;
    for (const RuleId id : taught)
        if (const Rule* rule = game.rule(id))
            shown.push_back(rule);
    if (anyOf(shown, [](const Rule* rule) { return acts(*rule); }))
        std::erase_if(shown, [](const Rule* rule) { return !acts(*rule); });
    else if (!shown.empty())
        shown.resize(1);
    return shown;
}

Preview previewOf(const Question& question, Taught taught) {
    const Rulebook rules(std::move(taught.game));
    const std::vector<const Rule*> shown = worthShowing(taught.rules, rules.game());
    const Cue* cue = taught.cue.get();
    const Event& event = cue ? cue->event : question.about.event;

    Preview result;
    World world = question.sketch.asked();
    Scene scene(world, rules);
    std::vector<Sentence> effects;
    effects.reserve(shown.size());
    std::vector<Thing> moved;
    for (const Rule* rule : shown) {
        if (result.words != Sentence())
            result.words += " ";
        result.words += describe(*rule, rules.game());
        for (const KindId kind : kindsCoveredBy(*rule, rules))
            addOnce(result.covered, kind);
        effects.push_back(showAtWork(*rule, event, scene, moved));
    }
    scene.settle();
    if (event.cause == Cause::Start && taught.rules.size() > 1 && !shown.empty() && !acts(*shown.front())) {
        result.words = "When the level starts, nothing happens.";
        result.covered.clear();
    }
    result.effect = Sentence::list(effects);
    result.ghosts = ghostsOf(std::move(world), moved, rules);
    return result;
}

} // namespace

Result<Preview> preview(const Question& question, const Answer& answer) {
    return taughtBy(question, answer).map([&](Taught taught) {
        return previewOf(question, std::move(taught));
    });
}

} // namespace understudy
