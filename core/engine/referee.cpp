#include "core/engine/referee.h"

#include "core/actions/perform.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool actsOnWholeKind(const Outcome& outcome) {
    return anyOf(outcome, [](const Action& action) { return action.role.who == Role::Who::All; });
}

} // namespace

inline bool Referee::isQuestion(const Event& event, Asks asks) const {
    const bool mayAsk = options_.ask && asks == Asks::Yes;
    return (mayAsk || options_.stopAt) && isWanted(scene_.rules().triggerFor(event));
}

bool Referee::isWanted(const Trigger& trigger) const {
    if (options_.stopAt)
        return sameEvents(*options_.stopAt, trigger);
    return !anyOf(options_.skipped, [&](const Trigger& skipped) { return sameEvents(skipped, trigger); });
}

void Referee::ask(const Event& event) {
    result_->question = event;
    stopped_ = true;
}

void Referee::screen(const Event& event, Asks asks) {
    if (!halted() && isQuestion(event, asks) && scene_.rules().match(event).rule == nullptr)
        ask(event);
}

Referee::Ruling Referee::raise(const Event& event, Asks asks) {
    if (halted())
        return {};
    const Rulebook::Match match = scene_.rules().match(event);
    if (stopsWithin(1) || (match.rule == nullptr && isQuestion(event, asks))) {
        ask(event);
        return {};
    }
    list(event, match.rule, asks);
    const auto answer = [&](const Event& seen) {
        const Outcome* outcome = chooseOutcome(*match.rule, seen, scene_);
        if (options_.list)
            result_->happenings.back().outcome = outcome;
        return play(*match.rule, outcome, seen);
    };
    Ruling ruling;
    if (match.rule)
        ruling = match.swapped ? answer(swapped(event, scene_)) : answer(event);
    checkBudget();
    return ruling;
}

void Referee::raiseTogether(std::span<const Verdict> verdicts) {
    if (stopsWithin(verdicts.size())) {
        ask(verdicts[options_.stopAtIndex.value_or(0) - raised_].event);
        return;
    }
    for (const Verdict& verdict : verdicts) {
        list(verdict.event, verdict.rule, Asks::No);
        if (options_.list)
            result_->happenings.back().outcome = verdict.outcome;
    }
    for (const Verdict& verdict : verdicts)
        play(*verdict.rule, verdict.outcome, verdict.event);
    checkBudget();
}

inline bool Referee::stopsWithin(std::size_t events) const {
    return options_.stopAtIndex && *options_.stopAtIndex >= raised_ &&
           *options_.stopAtIndex < raised_ + events;
}

inline void Referee::list(const Event& event, const Rule* rule, Asks asks) {
    ++raised_;
    scene_.spend(1);
    const RuleId id = rule ? rule->id : RuleId::None;
    if (onlooker_)
        onlooker_->saw(event, id, asks == Asks::Yes, scene_.world().tick + 1);
    if (options_.list)
        record({event, id, asks == Asks::Yes});
}

void Referee::record(Happening happening) {
    // A copy of the world costs as much as the objects that are awake.
    constexpr std::size_t mostWitnessed = 6;
    constexpr std::size_t mostAwake = 200;
    const bool isTaught = happening.rule != RuleId::None;
    result_->happenings.push_back(std::move(happening));
    if (options_.witness && isTaught && witnessed_ < mostWitnessed &&
        scene_.world().awake.size() <= mostAwake) {
        ++witnessed_;
        result_->happenings.back().seen = Shared(scene_.world());
    }
}

Referee::Ruling Referee::play(const Rule& rule, const Outcome* outcome, const Event& event) {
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

void Referee::haltRunaway() {
    // A heap of things that all touch one another can use up the budget in a tick in which no rule acts.
    // What heaped them up is a rule that adds things or, failing that, one that moves them.
    for (const auto suspect : {+[](const Action& action) { return action.verb->aspect == Aspect::Arrival; },
                               +[](const Action& action) { return action.verb->movesIt(); }}) {
        const Rule* rule = findIf(scene_.rules().game().rules,
                                  [&](const Rule& candidate) { return anyAction(candidate, suspect); });
        if (lastAtWork_ == RuleId::None && rule)
            lastAtWork_ = rule->id;
    }
    runaway_ = lastAtWork_;
    stopped_ = true;
}

bool Referee::noteGone(Group group) {
    if (contains(gone_, group))
        return false;
    gone_.push_back(group);
    return true;
}

} // namespace understudy
