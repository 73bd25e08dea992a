// What a rule's card can do to the game.
#include "core/model/lists.h"
#include "learning/teaching/cards/dials.h"
#include "learning/teaching/cards/dubbing.h"
#include "learning/teaching/copying.h"
#include "learning/teaching/session.h"
#include "learning/teaching/splitting.h"

namespace understudy {
namespace {

/// Whether any of the rules is about a start, and does something other than it did.
bool changesAStart(const Taught& taught, const Game& before) {
    return anyOf(taught.rules, [&](RuleId id) {
        const Rule* now = taught.game.rule(id);
        const Rule* old = before.rule(id);
        return now != nullptr && now->trigger.cause == Cause::Start &&
               (old ? old->cases != now->cases : acts(*now));
    });
}

/// Pins are matched against what the learner finds, which is before any number is changed.
template <typename T> T asShown(const T& played, const std::vector<Tuning<T>>& tunings) {
    const Tuning<T>* tuning = findIf(tunings, [&](const Tuning<T>& held) { return held.chosen == played; });
    return tuning ? tuning->shown : played;
}

void pinAll(Rule& rule) {
    forEachAction(rule,
                  [&](const Action& action) { addOnce(rule.pinned, asShown(action, rule.tunedActions)); });
    for (const Case& branch : rule.cases)
        for (const Test& test : branch.condition)
            addOnce(rule.pinnedTests, asShown(test, rule.tunedTests));
}

} // namespace

Result<const Rule*> Session::ruleNumbered(RuleId rule) const {
    if (const Rule* found = game().rule(rule))
        return found;
    return refusal("There is no rule " + std::to_string(numberOf(rule)) + ".");
}

/// With no example given, the newest.
Result<const Demonstration*> Session::exampleOf(RuleId rule, DemonstrationId example) const {
    return ruleNumbered(rule).and_then([&](const Rule* found) -> Result<const Demonstration*> {
        if (found->examples.empty())
            return refusal("This rule was not learned by showing. Forget it, and the game will ask.");
        const DemonstrationId id = example == DemonstrationId::None ? found->examples.back() : example;
        if (!contains(found->examples, id))
            return refusal("Rule " + std::to_string(numberOf(rule)) + " has no example " +
                           std::to_string(numberOf(id)) + ".");
        return game().demonstration(id);
    });
}

Result<> Session::perform(const command::Forget& forget, Report& report) {
    return ruleNumbered(forget.rule).map([&](const Rule*) {
        Game next = game();
        forgetRule(next, forget.rule);
        edit({std::move(next)}, report);
    });
}

Result<> Session::perform(const command::Choose& choose, Report& report) {
    return ruleNumbered(choose.rule)
        .and_then([&](const Rule*) { return withAlternative(rules_, choose.rule, choose.alternative); })
        .map([&](Taught taught) {
            edit(std::move(taught), report);
            // What the other reading did has not been let stand after all.
            watched_.drop(choose.rule);
        });
}

Result<> Session::perform(const command::DropExample& drop, Report& report) {
    return exampleOf(drop.rule, drop.example)
        .and_then([&](const Demonstration* shown) {
            return withoutExample(game(), drop.rule, shown->id, watchedSoFar());
        })
        .map([&](Taught taught) { edit(std::move(taught), report); });
}

Result<> Session::perform(const command::Settle& settle, Report& report) {
    return exampleOf(settle.rule, DemonstrationId::None)
        .and_then([&](const Demonstration*) {
            return withStance(game(), settle.rule, settle.stance, watchedSoFar());
        })
        .map([&](Taught taught) { edit(std::move(taught), report); });
}

Result<> Session::perform(const command::Split& split, Report& report) {
    return ruleNumbered(split.rule)
        .and_then([&](const Rule* rule) { return withKindSplit(*rule, rules_); })
        .map([&](Parting parting) {
            commit(snapshot(true), std::move(parting.taught), report);
            // These hold worlds in which the object is still of its old kind.
            watched_ = {};
            listed_.clear();
            if (!run_.level && run_.board == parting.boardBefore)
                begin(parting.boardAfter, std::nullopt, run_.seed);
            else
                beginAgain();
        });
}

Result<> Session::perform(const command::CopyRules& copy, Report& report) {
    return withRulesCopied(rules_, copy.from, copy.to).map([&](Taught taught) {
        edit(std::move(taught), report);
        for (const RuleId rule : report.learned)
            watched_.drop(rule);
    });
}

Result<> Session::perform(const command::Tune& tune, Report& report) {
    return ruleNumbered(tune.rule)
        .and_then([&](const Rule*) { return withDialAt(game(), tune.rule, tune.dial, tune.value); })
        .map([&](Game next) {
            const bool sameOutcomes = next.rule(tune.rule)->cases == game().rule(tune.rule)->cases;
            edit({std::move(next), {tune.rule}}, report);
            if (!sameOutcomes)
                watched_.drop(tune.rule);
        });
}

Result<> Session::perform(const command::Confirm& confirm, Report& report) {
    return ruleNumbered(confirm.rule).map([&](const Rule*) {
        Game next = game();
        pinAll(*findIf(next.rules, [&](const Rule& held) { return held.id == confirm.rule; }));
        edit({std::move(next), {confirm.rule}}, report);
    });
}

Result<> Session::perform(const command::Dub& dub, Report& report) {
    return ruleNumbered(dub.rule)
        .and_then([&](const Rule*) { return withDub(game(), dub.rule, dub.branch, dub.remark); })
        .map([&](Taught taught) {
            if (taught.game.rule(dub.rule)->cases == game().rule(dub.rule)->cases)
                return;
            edit(std::move(taught), report);
            watched_.drop(dub.rule);
        });
}

void Session::edit(Taught taught, Report& report) {
    // A start rule is seen at work only when the level begins.
    const bool restarts = !question_ && changesAStart(taught, game());
    // A question about the past keeps its future until it is answered.
    const bool cuts = isInPast() && (!question_ || question_->aside);
    const bool answers =
        question_ && question_->holdsUpPlay() &&
        stillUntaught(question_->about.event, Rulebook(taught.game)) != question_->about.event;
    // Play may go on to use a new kind, and must not outlive it.
    Snapshot before = snapshot(cuts || answers || taught.game.kinds.size() != game().kinds.size());
    if (cuts)
        dropFuture();
    commit(std::move(before), std::move(taught), report);
    refreshQuestion();
    if (restarts) {
        beginAgain();
    } else if (answers) {
        question_.reset();
        undoneGestures_.clear();
        step(report);
    }
}

} // namespace understudy
