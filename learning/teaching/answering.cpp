#include "learning/teaching/answering.h"

#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/readings.h"
#include "learning/teaching/advice.h"

namespace understudy {
namespace {

void dropUnusedDemonstrations(Game& game) {
    std::erase_if(game.demonstrations, [&](const Shared<Demonstration>& shown) {
        return !anyOf(game.rules, [&](const Rule& rule) { return contains(rule.examples, shown->id); });
    });
}

/// Puts the rule in place of the one with its id or its trigger, or else at the end.
RuleId install(Rule rule, Game& game) {
    if (const Rule* rival = game.ruleFor(rule.trigger); rival && rule.id == RuleId::None)
        rule.id = rival->id;
    std::erase_if(game.rules, [&](const Rule& held) {
        return held.id != rule.id && sameEvents(held.trigger, rule.trigger);
    });
    if (Rule* old = findIf(game.rules, [&](const Rule& held) { return held.id == rule.id; }))
        return (*old = std::move(rule)).id;
    for (const Rule& held : game.rules)
        rule.id = std::max(rule.id, held.id);
    rule.id = idAfter(rule.id);
    return game.rules.emplace_back(std::move(rule)).id;
}

Rule ruleFor(const Finding& finding, const Rule* replaced, bool widen) {
    Rule rule = ruleOf(finding, replaced ? replaced->pinned : std::vector<Action>());
    if (replaced) {
        rule.id = replaced->id;
        // A scope that was chosen on the card survives being shown again.
        rule.trigger.subject = replaced->trigger.subject;
        if (replaced->trigger.other != Group::anything())
            rule.trigger.other = replaced->trigger.other;
    }
    if (widen)
        rule.trigger.other = Group::anything();
    return rule;
}

Result<Taught> taughtBy(const Question& question, const Sketch& sketch, const Answer& answer) {
    const Event& event = question.about.event;
    return learn({event, sketch, question.rules, answer.repeat})
        .map([&](const std::vector<Finding>& findings) {
            Taught taught{question.rules.game(), {}};
            DemonstrationId id{};
            for (const Shared<Demonstration>& held : taught.game.demonstrations)
                id = std::max(id, held->id);
            id = idAfter(id);
            taught.game.demonstrations.emplace_back(
                Demonstration{id, event, sketch.asked(), {sketch.gestures(), answer.repeat, answer.widen}});

            const Rule* replaced = question.rules.game().rule(question.replaces);
            for (const Finding& finding : findings) {
                Rule rule = ruleFor(finding, std::exchange(replaced, nullptr), answer.widen);
                rule.examples = {id};
                taught.rules.push_back(install(std::move(rule), taught.game));
            }
            dropUnusedDemonstrations(taught.game);
            return taught;
        });
}

} // namespace

Result<Taught> taughtBy(const Question& question, const Answer& answer) {
    if (answer.widen && !canWiden(question))
        return refusal("Only an answer about meeting something other than the player can be widened.");
    if (question.rules.game().rules.size() + question.about.event.newcomers.size() >= limits::rules)
        return refusal("The game has too many rules; the limit is " + std::to_string(limits::rules) + ".");
    if (answer.gestures == question.sketch.gestures())
        return taughtBy(question, question.sketch, answer);
    return Sketch::of(question.sketch.asked(), answer.gestures, question.rules)
        .and_then([&](const Sketch& sketch) { return taughtBy(question, sketch, answer); });
}

void forgetRule(Game& game, RuleId rule) {
    std::erase_if(game.rules, [&](const Rule& held) { return held.id == rule; });
    dropUnusedDemonstrations(game);
}

} // namespace understudy
