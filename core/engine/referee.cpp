#include "core/engine/referee.h"

#include "core/actions/perform.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool actsOnWholeKind(const Outcome& outcome) {
    return anyOf(outcome, [](const Action& action) { return action.role.who == Role::Who::All; });
}

} // namespace

bool Referee::isQuestion(const Event& event, Asks asks) const {
    const bool mayAsk = options_.ask && asks == Asks::Yes;
    if (!mayAsk && !options_.stopAt)
        return false;
    const Trigger trigger = scene_.rules().triggerFor(event);
    if (options_.stopAt)
        return sameEvents(*options_.stopAt, trigger);
    return !anyOf(options_.skipped, [&](const Trigger& skipped) { return sameEvents(skipped, trigger); });
}

void Referee::ask(const Event& event) {
    result_.question = event;
    stopped_ = true;
}

void Referee::screen(const Event& event, Asks asks) {
    if (!halted() && scene_.rules().match(event).rule == nullptr && isQuestion(event, asks))
        ask(event);
}

Referee::Ruling Referee::raise(const Event& event, Asks asks) {
    if (halted())
        return {};
    const Rulebook::Match match = scene_.rules().match(event);
    if (!match.rule && isQuestion(event, asks)) {
        ask(event);
        return {};
    }
    if (options_.list)
        result_.happenings.push_back({event, match.rule ? match.rule->id : RuleId::None, asks == Asks::Yes});
    scene_.spend(1);
    Ruling ruling;
    if (match.rule)
        ruling = match.swapped ? play(*match.rule, swapped(event, scene_)) : play(*match.rule, event);
    checkBudget();
    return ruling;
}

Referee::Ruling Referee::play(const Rule& rule, const Event& event) {
    const Outcome* outcome = chooseOutcome(rule, event, scene_);
    if (!outcome || outcome->empty())
        return {};
    const bool byKey = event.cause == Cause::Press || event.cause == Cause::Release;
    if (!byKey && actsOnWholeKind(*outcome)) {
        if (contains(playedOnWholeKinds_, rule.id))
            return {};
        playedOnWholeKinds_.push_back(rule.id);
    }
    lastAtWork_ = rule.id;
    Performance performance{scene_, event};
    for (const Action& action : *outcome)
        perform(action, performance);
    return {performance.passes};
}

void Referee::checkBudget() {
    if (!scene_.isOverBudget())
        return;
    // A heap of things that all touch one another can use up the budget in a tick in which no rule acts.
    // What heaped them up is a rule that adds things or, failing that, one that moves them.
    for (const auto suspect : {+[](const Action& action) { return action.verb->aspect == Aspect::Arrival; },
                               +[](const Action& action) { return action.verb->movesIt(); }}) {
        const Rule* rule = findIf(scene_.rules().game().rules,
                                  [&](const Rule& candidate) { return anyAction(candidate, suspect); });
        if (lastAtWork_ == RuleId::None && rule)
            lastAtWork_ = rule->id;
    }
    result_.runaway = lastAtWork_;
    stopped_ = true;
}

bool Referee::noteGone(Group group) {
    if (contains(gone_, group))
        return false;
    gone_.push_back(group);
    return true;
}

} // namespace understudy
