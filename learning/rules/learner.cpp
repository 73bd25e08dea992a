#include "learning/rules/learner.h"

#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/proposals/proposals.h"
#include "learning/rules/proposals/verb_costs.h"
#include "learning/rules/rehearsal.h"

namespace understudy {
namespace {

struct Candidate {
    Action action;
    int cost = 0;
    /// What is added to the cost if it only comes close.
    std::optional<int> extraIfClose;
    /// It only comes close, or is far-fetched.
    bool isLoose = false;
};

/// The verb with every combination of the values proposed for its parameters and, off the grid, as earlier
/// examples had it.
std::vector<Candidate> candidatesOf(const Verb& verb, int cost, const Role& role, const Aim& aim,
                                    const Rehearsal& rehearsal) {
    std::vector<Candidate> candidates{{{&verb, role, {}}, cost}};
    for (const Parameter& parameter : verb.parameters()) {
        std::vector<Candidate> longer;
        for (const Proposal& proposal : propose(verb, parameter.type, aim, role, rehearsal))
            for (Candidate candidate : candidates) {
                candidate.action.values.push_back(proposal.value);
                candidate.cost += proposal.cost;
                if (proposal.costIfClose)
                    candidate.extraIfClose = *proposal.costIfClose - proposal.cost;
                longer.push_back(std::move(candidate));
            }
        candidates = std::move(longer);
    }
    for (const Action& precedent : rehearsal.lesson().precedents)
        if (aim.isOffGrid && precedent.verb == &verb && precedent.role == role)
            candidates.push_back({precedent, cost + (rankCost / 2)});
    return candidates;
}

/// Carrying on is for what the keys set going, when a wall has stopped it.
bool mayCarryOn(const Aim& aim, const Role& role, const Lesson& lesson) {
    const std::optional<Object> mover = lesson.sketch.asked().find(aim.object);
    if (mover && mover->drive.followsPointer())
        return false;
    return role.who == Role::Who::Mover && wasStopped(aim.object, lesson.event) && !aim.startsAfresh &&
           lesson.rules.traits(aim.object.kind).steered && wasMoving(aim.object, lesson.sketch);
}

Fit fitOf(const Action& action, const Casting& casting, const Rehearsal& rehearsal) {
    if (action.verb == &verbs::carryOn) {
        if (!mayCarryOn(casting.aims.front(), action.role, rehearsal.lesson()))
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

/// A pursuit comes first if the drag looks like one, and is far-fetched if it only might be.
int pursuitCost(const Action& action, const Bearing& bearing, const Rulebook& rules) {
    if (action.verb == &verbs::wander)
        return bearing.isScribble ? -rankCost : farFetched + rankCost;
    if (action.verb == &verbs::flee)
        return bearing.flees ? 2 : farFetched;
    if (action.verb != &verbs::chase && action.verb != &verbs::track)
        return 0;
    // Where the quarry falls, or the like, a chaser that flew would be no match for it.
    const bool suits = (rules.forPattern(bearing.nears.kind) != nullptr) == (action.verb == &verbs::track);
    return (bearing.homes ? 0 : farFetched) + (suits ? 0 : 1);
}

/// Those that fit, for one role.
std::vector<Candidate> fittingCandidates(const Casting& casting, const Role& role,
                                         const Rehearsal& rehearsal) {
    const Aim& aim = casting.aims.front();
    std::vector<Candidate> kept;
    for (const Verb* verb : vocabulary()) {
        const std::optional<int> cost = costOfVerb(*verb, aim, rehearsal.lesson());
        if (!cost)
            continue;
        for (Candidate& candidate : candidatesOf(*verb, *cost, role, aim, rehearsal)) {
            const Fit fit = fitOf(candidate.action, casting, rehearsal);
            if (fit == Fit::No || (fit == Fit::Close && !candidate.extraIfClose))
                continue;
            candidate.cost += (fit == Fit::Close ? candidate.extraIfClose.value_or(0) : 0) +
                              pursuitCost(candidate.action, aim.bearing, rehearsal.lesson().rules);
            candidate.isLoose = fit == Fit::Close || candidate.cost >= farFetched;
            kept.push_back(std::move(candidate));
        }
    }
    return kept;
}

Readings readingsOf(const Casting& casting, const Rehearsal& rehearsal, Latitude latitude) {
    std::vector<Candidate> kept;
    int roleCost = 0;
    for (const Role& role : casting.roles) {
        for (Candidate& candidate : fittingCandidates(casting, role, rehearsal))
            kept.emplace_back(std::move(candidate)).cost += roleCost;
        // What a new thing appears beside is ranked by its site alone.
        roleCost += casting.aims.front().aspect == Aspect::Arrival ? 0 : 2 * farFetched;
    }
    std::ranges::stable_sort(kept, {}, &Candidate::cost);
    Readings readings;
    for (Candidate& candidate : kept)
        if (readings.empty() || latitude == Latitude::Loose || !candidate.isLoose)
            addOnce(readings, std::move(candidate.action));
    return readings;
}

Problem unexplained(const Casting& casting, const Rulebook& rules) {
    const std::string& name = rules.kind(casting.aims.front().object.kind).name;
    if (casting.aims.size() > 1)
        return {"Every " + name +
                " follows the same rule, but you showed them doing different things. Show just one."};
    return {"No rule explains what you showed for the " + name + ". Take it back and try another way."};
}

} // namespace

Result<Parts> partsOf(const std::vector<Aim>& aims, const Lesson& lesson, Latitude latitude) {
    Parts parts;
    Rehearsal rehearsal(lesson);
    for (const Casting& casting : cast(aims, lesson)) {
        Readings readings = readingsOf(casting, rehearsal, latitude);
        if (readings.empty())
            return tl::make_unexpected(unexplained(casting, lesson.rules));
        rehearsal.settleOn(readings.front(), casting.aims);
        parts.push_back(std::move(readings));
    }
    return parts;
}

} // namespace understudy
