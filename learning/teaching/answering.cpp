#include "learning/teaching/answering.h"

#include "core/actions/wording.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/attribution.h"
#include "learning/rules/induction.h"
#include "learning/rules/review.h"
#include "learning/rules/showing.h"
#include "learning/teaching/advice/advice.h"
#include "learning/teaching/cards/dubbing.h"
#include "learning/teaching/cards/news.h"
#include "learning/teaching/causes.h"
#include "learning/teaching/recasting.h"

namespace understudy {
namespace {

Rule& ruleIn(Game& game, RuleId id) {
    return *findIf(game.rules, [&](const Rule& held) { return held.id == id; });
}

void dropUnusedDemonstrations(Game& game) {
    std::erase_if(game.demonstrations, [&](const Shared<Demonstration>& shown) {
        return !anyOf(game.rules, [&](const Rule& rule) { return contains(rule.examples, shown->id); });
    });
}

/// Learns one of the game's rules again, in place. `before` is the rule to tell the news against, if any.
Result<> learnAgain(Taught& taught, RuleId id, std::span<const Witnessed> watched, const Rule* before) {
    return induce(ruleIn(taught.game, id), Rulebook(taught.game), watched)
        .map([&](const Induction& induction) {
            if (before != nullptr && (taught.news == Sentence() || induction.rule.cases != before->cases))
                taught.news = newsOf(*before, induction, taught.game);
            ruleIn(taught.game, id) = induction.rule;
            addOnce(taught.rules, id);
        });
}

/// The rule that a showing is an example of, which is made if there is none.
RuleId homeFor(const Event& event, bool widen, const Rulebook& rules, Game& game) {
    Trigger trigger = rules.triggerFor(event);
    if (widen)
        trigger.other = Group::anything();
    // Things off the grid are kin for what they meet. What one does of its own accord is its own.
    if (event.cause == Cause::Timer && event.mover.exists() &&
        rules.kind(event.mover.kind).motion != Motion::Grid)
        trigger.subject = Group::of(event.mover.kind);
    const Rule* home = widen ? nullptr : ruleToCorrect(event, rules);
    // Two timers of the same length are two clocks.
    if (home == nullptr && trigger.cause != Cause::Timer)
        home = game.ruleFor(trigger);
    if (home)
        return home->id;
    Rule blank{.trigger = trigger};
    blank.cases.emplace_back().outcomes.emplace_back();
    return addRule(game, std::move(blank));
}

/// Takes out the example that is being shown again, and widens or narrows the rule as the new one says.
void makeWayIn(Rule& rule, const Demonstration& shown, const Question& question) {
    std::erase(rule.examples, question.replacedExample);
    Trigger scope = rule.trigger;
    if (isContact(scope.cause) && shown.answer.widen != (scope.other == Group::anything()))
        scope.other = shown.answer.widen ? Group::anything() : question.rules.triggerFor(shown.event).other;
    if (!question.rules.game().ruleFor(scope))
        rule.trigger = scope;
}

/// Adds the demonstration to the question's game, as an example of each rule that it is about.
Result<Taught> learnFrom(const Demonstration& shown, const Sketch& sketch, const Question& question) {
    const Rulebook& rules = question.rules;
    Taught taught{rules.game()};
    const DemonstrationId id = addDemonstration(taught.game, shown);
    const Rule* replaced = rules.game().rule(question.replaces);
    std::vector<RuleId> homes;
    for (const Showing& showing : showingsOf({shown.event, sketch, rules, shown.answer.repeat, id})) {
        const bool isReplacement =
            replaced != nullptr && (homes.empty() || isAbout(replaced->trigger, showing.event, rules));
        addOnce(homes, isReplacement
                           ? replaced->id
                           : homeFor(showing.event, shown.answer.widen && homes.empty(), rules, taught.game));
    }
    if (replaced)
        makeWayIn(ruleIn(taught.game, replaced->id), shown, question);

    // What a rule takes from an answer depends on which other rules share it.
    for (const RuleId home : homes)
        ruleIn(taught.game, home).examples.push_back(id);
    for (const RuleId home : homes) {
        const Rule& rule = ruleIn(taught.game, home);
        const Rule* before = rules.game().rule(home);
        std::vector<Witnessed> watched = before ? question.watched.of(home) : std::vector<Witnessed>();
        if (rule.trigger.cause == Cause::Pattern && question.past) {
            const Rule known = before ? *before : Rule{home, rule.trigger};
            std::ranges::move(quietMomentsOf(known, *question.past, shown.world.tick, rules),
                              std::back_inserter(watched));
        }
        if (const Result<> learned = learnAgain(taught, home, watched, before); !learned)
            return tl::make_unexpected(learned.error());
    }
    dropUnusedDemonstrations(taught.game);
    return taught;
}

/// For a sound or message shown unasked: the case that last answered the event, if its rule has conditions.
/// A plain rule takes them as it takes anything else that is shown unasked.
std::optional<CaseAtWork> conditionalCaseOf(const Event& cause, const Question& question) {
    const Rule* rule = question.rules.match(cause).rule;
    if (rule == nullptr || rule->cases.front().condition.empty() || !question.past)
        return std::nullopt;
    const std::optional<Mark> mark = question.past->lastMark(
        question.sketch.asked().tick, [&](const Mark& each) { return each.rule == rule->id; });
    const std::optional<Recollection> seen = mark ? question.past->recall(mark->id) : std::nullopt;
    return seen ? caseAtWork(seen->event, seen->world, question.rules) : std::nullopt;
}

Result<Taught> learnUnasked(const Demonstration& shown, const Sketch& sketch, const Question& question) {
    const Lesson lesson{shown.event, sketch, question.rules, shown.answer.repeat};
    if (aimsOf(lesson).empty())
        return refusal("Show what should happen first. To stop something from happening, go back to it on "
                       "the timeline.");
    Demonstration suspected = shown;
    suspected.otherCauses = causesOf(lesson, question.past ? *question.past : Timeline());
    if (areAllRemarks(sketch.gestures())) {
        if (const std::optional<CaseAtWork> found =
                conditionalCaseOf(suspected.otherCauses.front(), question))
            return withDubs(question.rules.game(), *found, sketch.gestures());
        std::erase_if(suspected.otherCauses,
                      [&](const Event& cause) { return conditionalCaseOf(cause, question).has_value(); });
    }
    Result<Taught> taught;
    for (const Event& cause : std::vector(suspected.otherCauses)) {
        const Demonstration explained = attributed(suspected, cause, question.rules);
        taught = learnFrom(explained, sketch, question);
        if (!taught) {
            std::erase(suspected.otherCauses, cause);
            continue;
        }
        const Rule& rule = *taught->game.rule(taught->rules.front());
        if (taught->news == Sentence())
            taught->news = newsOfCause(rule, taught->game);
        Cue cue{cause, explained.besides};
        cue.event.clock = cause.cause == Cause::Timer ? rule.id : RuleId::None;
        // The first tick starts everything anyway.
        if (cause.cause != Cause::Start || shown.world.tick > 0)
            taught->cue = Shared(std::move(cue));
        break;
    }
    return taught;
}

Result<Taught> taughtBy(const Question& question, const Sketch& sketch, const Answer& answer) {
    Demonstration shown{{},
                        question.about.event,
                        sketch.asked(),
                        {sketch.gestures(), answer.repeat, answer.widen, answer.stance}};
    if (question.isUnasked())
        return learnUnasked(shown, sketch, question);
    if (const Demonstration* old = question.rules.game().demonstration(question.replacedExample)) {
        shown.otherCauses = old->otherCauses;
        shown.besides = old->besides;
        shown.answer.stance = answer.stance == Stance::Here ? old->answer.stance : answer.stance;
    } else if (areAllRemarks(shown.answer.gestures) && shown.event.newcomers.empty()) {
        // Whoever shows only a sound or a message means the rest to happen as it does.
        if (const std::optional<CaseAtWork> found = caseAtWork(shown.event, shown.world, question.rules)) {
            if (isForWholeCase(shown.answer, *found))
                return withDubs(question.rules.game(), *found, shown.answer.gestures);
            shown.event = found->event;
            shown.besides = found->outcomes().front();
        }
    }
    return learnFrom(shown, sketch, question);
}

/// Puts the rule's newest example down to another cause.
Result<Taught> withCause(Game game, RuleId rule, const Event& cause) {
    const Demonstration shown = *game.demonstration(game.rule(rule)->examples.back());
    for (const Rule& held : std::vector(game.rules)) {
        Result<Taught> without =
            contains(held.examples, shown.id) ? withoutExample(game, held.id, shown.id, {}) : Taught{game};
        if (!without)
            return without;
        game = std::move(without->game);
    }
    const Rulebook rules(std::move(game));
    return Sketch::of(shown.world, shown.answer.gestures, rules).and_then([&](const Sketch& sketch) {
        return learnFrom(attributed(shown, cause, rules), sketch, {.rules = rules, .sketch = sketch});
    });
}

} // namespace

Result<Taught> taughtBy(const Question& question, const Answer& answer) {
    if (answer.widen && !canWiden(question))
        return refusal("Only an answer about meeting something other than the player can be widened.");
    if (question.rules.game().rules.size() + question.about.event.newcomers.size() + answer.gestures.size() >=
        limits::rules)
        return refusal("The game has too many rules; the limit is " + std::to_string(limits::rules) + ".");
    if (answer.gestures == question.sketch.gestures())
        return taughtBy(question, question.sketch, answer);
    return Sketch::of(question.sketch.asked(), answer.gestures, question.rules)
        .and_then([&](const Sketch& sketch) { return taughtBy(question, sketch, answer); });
}

Result<Taught> relearned(Game game, RuleId rule, const Watchlist& watched) {
    const Rule before = *game.rule(rule);
    Taught taught{std::move(game)};
    return learnAgain(taught, rule, watched.of(rule), &before).map([&] { return std::move(taught); });
}

Result<Taught> withoutExample(Game game, RuleId rule, DemonstrationId example, const Watchlist& watched) {
    const Rule before = *game.rule(rule);
    Rule& changed = ruleIn(game, rule);
    if (std::erase(changed.examples, example) == 0)
        return refusal("That rule has no example " + std::to_string(numberOf(example)) + ".");
    if (changed.examples.empty()) {
        forgetRule(game, rule);
        return Taught{std::move(game), {}, "That was its only example, so the rule has gone too."};
    }
    // Its conditions may have been there only for that example. A pattern's also come from play that is not
    // kept.
    if (changed.trigger.cause != Cause::Pattern)
        for (Case& each : changed.cases)
            each.condition.clear();
    dropUnusedDemonstrations(game);
    Taught taught{std::move(game)};
    return learnAgain(taught, rule, watched.of(rule), &before).map([&] { return std::move(taught); });
}

Result<Taught> withStance(Game game, RuleId rule, Stance stance, const Watchlist& watched) {
    const std::vector<DemonstrationId>& examples = game.rule(rule)->examples;
    if (examples.size() < 2)
        return refusal("That rule has no two examples to disagree.");
    for (Shared<Demonstration>& held : game.demonstrations)
        if (held->id == examples.back()) {
            Demonstration settled = *held;
            settled.answer.stance = stance;
            held = Shared(std::move(settled));
        }
    return relearned(std::move(game), rule, watched);
}

Result<Taught> withAlternative(const Rulebook& rules, RuleId rule, std::size_t alternative) {
    const Review review = reviewOf(*rules.game().rule(rule), rules);
    if (alternative >= review.alternatives.size())
        return refusal("That rule has " + std::to_string(review.alternatives.size()) + " other readings.");
    if (alternative < review.causes.size())
        return withCause(rules.game(), rule, review.causes[alternative]);
    Taught taught{rules.game(), {rule}};
    ruleIn(taught.game, rule) = review.alternatives[alternative];
    return taught;
}

void forgetRule(Game& game, RuleId rule) {
    std::erase_if(game.rules, [&](const Rule& held) { return held.id == rule; });
    dropUnusedDemonstrations(game);
}

} // namespace understudy
