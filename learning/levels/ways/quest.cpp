#include "learning/levels/ways/quest.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/goals/airways.h"
#include "learning/playtest/goals/leg_measures.h"

namespace understudy::levels {
namespace {

using Sort = bots::Goal::Sort;

void noteChanges(const bots::Goal& gathering, const Rulebook& rules, Quest& quest) {
    for (const Rule* rule : rules.all(gathering.sort == Sort::Clear ? Cause::Gone : Cause::Counter)) {
        if (rule->trigger.subject != gathering.subject || rule->trigger.counter != gathering.counter)
            continue;
        forEachAction(*rule, [&](const Action& action) {
            const bool becomes = action.verb == &verbs::become;
            if (action.role.who != Role::Who::All || (!becomes && action.verb != &verbs::remove))
                return;
            for (const KindId kind : bots::kindsOf(action.role.group, rules))
                quest.changes.emplace_back(kind, becomes ? std::optional(std::get<KindId>(action.values[0]))
                                                         : std::nullopt);
        });
    }
}

void addLeg(const bots::Leg& leg, const Rulebook& rules, Quest& quest) {
    if (leg.goal.sort == Sort::Cover && !leg.isWalked) {
        quest.pushed = leg.movers;
        quest.pads = leg.targets;
    }
    if (!leg.isWalked || leg.goal.sort == Sort::Last)
        return;
    if (bots::endsAtPlace(leg)) {
        quest.finish = leg;
    } else if (leg.goal.sort == Sort::Meet && leg.makes.empty()) {
        quest.exits = leg.targets;
    } else {
        for (const KindId kind : leg.targets)
            addOnce(quest.gathered, kind);
        noteChanges(leg.goal, rules, quest);
    }
}

} // namespace

std::optional<Quest> aimlessQuestOf(const bots::Challenge& challenge) {
    const std::vector<KindId>& players = challenge.repertoire().players;
    const KindId* traveller =
        findIf(players, [&](KindId kind) { return bots::canTravel(kind, challenge.rules()); });
    return traveller != nullptr ? std::optional(Quest{*traveller, players}) : std::nullopt;
}

std::vector<Quest> questsOf(const bots::Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    const std::optional<Quest> aimless = aimlessQuestOf(challenge);
    std::vector<Quest> quests;
    if (!aimless)
        return quests;
    for (const std::vector<bots::Leg>& detours : {std::vector<bots::Leg>{}, bots::detoursIn(challenge)})
        for (const bots::Victory& victory : bots::victoriesOf(rules)) {
            Quest quest = *aimless;
            for (const std::vector<bots::Leg>& legs : {detours, bots::legsTo(victory, challenge)})
                for (const bots::Leg& leg : legs)
                    addLeg(leg, rules, quest);
            if (quest.hasEnd() || !quest.gathered.empty() || !quest.pads.empty())
                quests.push_back(std::move(quest));
        }
    return quests;
}

} // namespace understudy::levels
