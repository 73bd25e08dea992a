#include "learning/rules/learner.h"

#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/proposals.h"
#include "learning/rules/rehearsal.h"

namespace understudy {
namespace {

struct Candidate {
    Action action;
    int cost = 0;
    /// What is added to the cost if it only comes close.
    std::optional<int> extraIfClose;
};

/// The verb with every combination of the values proposed for its parameters.
std::vector<Candidate> candidatesOf(const Verb& verb, const Role& role, const Aim& aim, const Lesson& lesson,
                                    int count) {
    std::vector<Candidate> candidates{{{&verb, role, {}}, verb.rank * rankCost}};
    for (const Parameter& parameter : verb.parameters()) {
        std::vector<Candidate> longer;
        for (const Proposal& proposal : propose(parameter.type, aim, role, lesson, count))
            for (Candidate candidate : candidates) {
                candidate.action.values.push_back(proposal.value);
                candidate.cost += proposal.cost;
                if (proposal.costIfClose)
                    candidate.extraIfClose = *proposal.costIfClose - proposal.cost;
                longer.push_back(std::move(candidate));
            }
        candidates = std::move(longer);
    }
    return candidates;
}

/// Carrying on is for what the keys set going, when a wall has stopped it.
bool mayCarryOn(const Aim& aim, const Role& role, const Lesson& lesson) {
    return role.who == Role::Who::Mover && wasStopped(aim.object, lesson.event) && !aim.startsAfresh &&
           lesson.rules.traits(aim.object.kind).steered && wasMoving(aim.object, lesson.sketch);
}

Fit fitOf(const Action& action, const Casting& casting, const Rehearsal& rehearsal, const Lesson& lesson) {
    if (action.verb == &verbs::carryOn) {
        if (!mayCarryOn(casting.aims.front(), action.role, lesson))
            return Fit::No;
        // Shown stopping at a wall, it also carries on when a turn is pressed early.
        if (casting.aims.front().path.empty())
            return Fit::Exact;
    }
    Fit worst = Fit::Exact;
    for (auto aim = casting.aims.begin(); aim != casting.aims.end() && worst != Fit::No; ++aim)
        worst = std::min(worst, rehearsal.tryOut(action, *aim));
    return worst;
}

Readings readingsOf(const Casting& casting, const Rehearsal& rehearsal, const Lesson& lesson) {
    const Aim& aim = casting.aims.front();
    std::vector<Candidate> kept;
    int roleCost = 0;
    for (const Role& role : casting.roles) {
        for (const Verb* verb : vocabulary()) {
            if (verb->aspect != aim.aspect)
                continue;
            for (Candidate& candidate : candidatesOf(*verb, role, aim, lesson, rehearsal.countFor(aim))) {
                const Fit fit = fitOf(candidate.action, casting, rehearsal, lesson);
                candidate.cost += roleCost + (fit == Fit::Close ? candidate.extraIfClose.value_or(0) : 0);
                if (fit == Fit::Exact || (fit == Fit::Close && candidate.extraIfClose))
                    kept.push_back(std::move(candidate));
            }
        }
        // What a new thing appears beside is ranked by its site alone.
        roleCost += aim.aspect == Aspect::Arrival ? 0 : 2 * farFetched;
    }
    std::ranges::stable_sort(kept, {}, &Candidate::cost);
    Readings readings;
    for (Candidate& candidate : kept)
        readings.push_back(std::move(candidate.action));
    return readings;
}

Problem unexplained(const Casting& casting, const Rulebook& rules) {
    const std::string& name = rules.kind(casting.aims.front().object.kind).name;
    if (casting.aims.size() > 1)
        return {"Every " + name +
                " follows the same rule, but you showed them doing different things. Show just one."};
    return {"No rule explains what you showed for the " + name + ". Take it back and try another way."};
}

Result<Finding> findRule(const std::vector<Aim>& aims, const Lesson& lesson) {
    Finding finding{lesson.rules.triggerFor(lesson.event), {}};
    Rehearsal rehearsal(lesson);
    for (const Casting& casting : cast(aims, lesson)) {
        Readings readings = readingsOf(casting, rehearsal, lesson);
        if (readings.empty())
            return tl::make_unexpected(unexplained(casting, lesson.rules));
        rehearsal.settleOn(readings.front(), casting.aims);
        finding.parts.push_back(std::move(readings));
    }
    return finding;
}

/// Whose start rule takes what was shown about no newcomer: the level's if it can, else the rarest kind's.
Thing ownerOfTheRest(const Lesson& lesson) {
    const World& world = lesson.sketch.asked();
    if (world.tick == 0 && !lesson.rules.forLevelStart())
        return {};
    return std::ranges::min(lesson.event.newcomers, {},
                            [&](const Thing& thing) { return world.thingsOf(thing.kind).size(); });
}

Result<std::vector<Finding>> findStartRules(const std::vector<Aim>& aims, const Lesson& lesson) {
    const std::vector<Thing>& newcomers = lesson.event.newcomers;
    const auto newcomerFor = [&](const Aim& aim) {
        return findIf(newcomers, [&](const Thing& thing) {
            return aim.object.exists() && !aim.isAdded && thing.kind == aim.object.kind;
        });
    };
    std::vector<Thing> owners = newcomers;
    const bool hasRest = !allOf(aims, newcomerFor);
    const Thing restOwner = hasRest ? ownerOfTheRest(lesson) : Thing{};
    if (hasRest)
        addOnce(owners, restOwner);

    std::vector<Finding> findings;
    for (const Thing& owner : owners) {
        std::vector<Aim> own = aims;
        std::erase_if(own, [&](const Aim& aim) {
            const Thing* newcomer = newcomerFor(aim);
            return (newcomer ? *newcomer : restOwner) != owner;
        });
        const Event start{Cause::Start, owner};
        Result<Finding> finding = findRule(own, {start, lesson.sketch, lesson.rules, lesson.repeat});
        if (!finding)
            return tl::make_unexpected(finding.error());
        findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace

Result<std::vector<Finding>> learn(const Lesson& lesson) {
    const std::vector<Aim> aims = aimsOf(lesson);
    if (!lesson.event.newcomers.empty())
        return findStartRules(aims, lesson);
    return findRule(aims, lesson).map([](Finding finding) { return std::vector{std::move(finding)}; });
}

} // namespace understudy
