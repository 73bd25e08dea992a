#include "learning/editing/families.h"

#include "core/model/lists.h"
#include "learning/teaching/answering.h"
#include "learning/teaching/recasting.h"

namespace understudy {
namespace {

void regroupAll(Game& game, const std::function<Group(Group)>& group) {
    const Recasting recasting{.group = group};
    for (Rule& rule : game.rules)
        rule = recast(std::move(rule), recasting);
    for (Shared<Demonstration>& shown : game.demonstrations)
        shown = Shared(recast(*shown, recasting));
}

/// Where the heir has a rule for the same events, that was the more specific, and so is the one that stays.
void bequeath(Game& game, Group family, Group heir) {
    const auto inherited = [&](Group group) { return group == family ? heir : group; };
    std::vector<RuleId> overruled;
    std::vector<Trigger> taken;
    for (const Rule& rule : game.rules) {
        const Trigger trigger = recast({.trigger = rule.trigger}, {.group = inherited}).trigger;
        if (trigger == rule.trigger)
            continue;
        if (game.ruleFor(trigger) != nullptr ||
            anyOf(taken, [&](const Trigger& other) { return sameEvents(other, trigger); }))
            overruled.push_back(rule.id);
        taken.push_back(trigger);
    }
    for (const RuleId rule : overruled)
        forgetRule(game, rule);
    regroupAll(game, inherited);
    for (const KindId deleted : game.membersOf(family))
        game.kinds[numberOf(deleted)].family.reset();
}

void putFamiliesInOrder(Game& game) {
    std::vector<std::string> names;
    for (const Kind& kind : game.kinds)
        if (kind.family)
            addOnce(names, game.families[numberOf(*kind.family)]);
    if (names == game.families)
        return;
    const auto renumbered = [&](FamilyId id) {
        return static_cast<FamilyId>(std::ranges::find(names, game.families[numberOf(id)]) - names.begin());
    };
    regroupAll(game, [&](Group group) {
        return group.scope == Group::Scope::Family ? Group::of(renumbered(group.family())) : group;
    });
    for (Kind& kind : game.kinds)
        if (kind.family)
            kind.family = renumbered(*kind.family);
    game.families = std::move(names);
}

} // namespace

void moveToFamily(Game& game, KindId kind, const std::string& family) {
    const Group before = game.kinOf(kind);
    const bool isNew = !family.empty() && !game.familyNamed(family);
    if (isNew)
        game.families.push_back(family);
    game.kinds[numberOf(kind)].family = game.familyNamed(family);
    if (before.scope == Group::Scope::Family &&
        allOf(game.membersOf(before), [&](KindId member) { return game.kind(member).deleted; }))
        bequeath(game, before, isNew ? game.kinOf(kind) : Group::of(kind));
    putFamiliesInOrder(game);
}

} // namespace understudy
