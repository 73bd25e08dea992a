#include "learning/teaching/copying.h"

#include "core/actions/value_words.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/example.h"
#include "learning/rules/review.h"
#include "learning/teaching/cards/dubbing.h"
#include "learning/teaching/recasting.h"

namespace understudy {
namespace {

/// Whether the group sets `from` apart from `to`.
bool singlesOut(Group group, KindId from, KindId to, const Game& game) {
    return group == Group::of(from) || (group == game.kinOf(from) && group != game.kinOf(to));
}

/// The kinds change places, and not one for the other, so that an example that has both still tells them
/// apart.
Recasting exchange(const Trigger& trigger, KindId from, KindId to, const Game& game) {
    const auto kind = [from, to](KindId each) {
        if (each == from)
            return to;
        return each == to ? from : each;
    };
    const Group kin = game.kinOf(from);
    const bool narrows = singlesOut(kin, from, to, game) && (trigger.subject == kin || trigger.other == kin);
    const auto group = [=](Group each) {
        if (each.scope == Group::Scope::Kind)
            return Group::of(kind(each.kind()));
        return narrows && each == kin ? Group::of(to) : each;
    };
    return {group, kind, [kind](KindId each, Cell) { return kind(each); }};
}

/// A rule about a family may have been shown with any of its kinds.
KindId kindShown(const Event& event, KindId from, const Game& game) {
    const std::vector<Thing> cast = event.cast();
    if (anyOf(cast, [&](const Thing& thing) { return thing.kind == from; }))
        return from;
    const Thing* kin =
        findIf(cast, [&](const Thing& thing) { return game.kinOf(thing.kind) == game.kinOf(from); });
    return kin ? kin->kind : from;
}

bool canBeCopied(const Rule& rule, KindId from, KindId to, const Game& game) {
    const Trigger& trigger = rule.trigger;
    if (trigger.cause == Cause::Press || trigger.cause == Cause::Release)
        return false;
    // Nothing ever runs into what is not solid.
    if (singlesOut(trigger.other, from, to, game))
        return trigger.cause != Cause::Blocked || game.kind(to).solid;
    return singlesOut(trigger.subject, from, to, game);
}

/// A gesture may not be possible with the other kind, as when a larger one would be added off the board.
void dropImpossibleExamples(Taught& taught) {
    const Rulebook rules(taught.game);
    std::vector<DemonstrationId> impossible;
    for (const RuleId id : taught.rules) {
        Rule alone = *rules.game().rule(id);
        for (const DemonstrationId example : std::exchange(alone.examples, {})) {
            alone.examples = {example};
            if (!evidenceFor(alone, rules))
                impossible.push_back(example);
        }
    }
    for (Rule& rule : taught.game.rules)
        std::erase_if(rule.examples, [&](DemonstrationId id) { return contains(impossible, id); });
    std::erase_if(taught.game.demonstrations,
                  [&](const Shared<Demonstration>& held) { return contains(impossible, held->id); });
}

/// Those about the kind itself come before those about its family, which they overrule.
std::vector<Rule> rulesToCopy(KindId from, KindId to, const Game& game) {
    std::vector<Rule> rules = game.rules;
    std::erase_if(rules, [&](const Rule& rule) { return !canBeCopied(rule, from, to, game); });
    std::ranges::stable_partition(rules, [&](const Rule& rule) {
        return rule.trigger.subject == Group::of(from) || rule.trigger.other == Group::of(from);
    });
    return rules;
}

} // namespace

Trigger triggerOfCopy(const Rule& rule, KindId from, KindId to, const Game& game) {
    return recast(Rule{.trigger = rule.trigger}, exchange(rule.trigger, from, to, game)).trigger;
}

RuleId addCopy(Game& game, const Rule& rule, KindId from, KindId to) {
    Rule copy = recast(rule, exchange(rule.trigger, from, to, game));
    copy.examples.clear();
    const RuleId id = addRule(game, std::move(copy));
    for (const DemonstrationId example : rule.examples) {
        const Demonstration& original = *game.demonstration(example);
        const KindId source = kindShown(eventBehind(rule, original), from, game);
        Demonstration shown = recast(original, exchange(rule.trigger, source, to, game));
        if (shown.event.clock == rule.id)
            shown.event.clock = id;
        game.rules.back().examples.push_back(addDemonstration(game, std::move(shown)));
        moveDubs(game.rules.back(), example, game.rules.back().examples.back());
    }
    return id;
}

Result<Taught> withRulesCopied(const Rulebook& rules, KindId from, KindId to) {
    const Game& game = rules.game();
    if (from == to)
        return refusal("Choose another kind to copy the rules to.");
    Taught taught{game};
    for (const Rule& rule : rulesToCopy(from, to, game)) {
        const Trigger trigger = triggerOfCopy(rule, from, to, game);
        if (anyOf(taught.rules,
                  [&](RuleId id) { return sameEvents(taught.game.rule(id)->trigger, trigger); }))
            continue;
        const Rule* rival = findIf(game.rules, [&](const Rule& held) {
            return held.trigger == trigger || sameEvents(held.trigger, trigger);
        });
        // A rule between the two kinds is one of the originals.
        if (rival != nullptr && canBeCopied(*rival, from, to, game))
            continue;
        taught.rules.push_back(addCopy(taught.game, rule, from, to));
        if (rival)
            forgetRule(taught.game, rival->id);
    }
    dropImpossibleExamples(taught);
    const Sentence source = nameWords(Group::of(from), game);
    const Sentence target = nameWords(Group::of(to), game);
    if (taught.rules.empty())
        return refusal(Sentence::fill("The {0} has no rules that the {1} lacks.", {source, target}).text());
    if (std::max(taught.game.rules.size(), taught.game.demonstrations.size()) > limits::rules)
        return refusal("The game has too many rules; the limit is " + std::to_string(limits::rules) + ".");
    taught.news = Sentence::fill("The {1} now has {2} of the {0}'s rules.",
                                 {source, target, std::to_string(taught.rules.size())});
    return taught;
}

} // namespace understudy
