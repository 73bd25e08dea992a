#pragma once

#include "learning/rules/rehearsal.h"

namespace understudy {

/// A value worth trying. The lower its cost, the more general or the likelier it is.
struct Proposal {
    Value value;
    int cost = 0;
    /// Its cost if it only comes close to what was shown. Without one, close is not good enough.
    std::optional<int> costIfClose;
};

/// A step in `Verb::rank` is worth this much.
constexpr int rankCost = 100;
/// Puts a reading after all the ordinary ones.
constexpr int farFetched = 1000;

/// The values of one type that might bring about the aim, once what has been rehearsed is played.
std::vector<Proposal> propose(const Verb& verb, ParameterType type, const Aim& aim, const Role& role,
                              const Rehearsal& rehearsal);

// The types that take some judgement.
std::vector<Proposal> proposeWays(const Aim& aim, const Role& role, const Rehearsal& rehearsal);
std::vector<Proposal> proposeMoves(const Aim& aim, const Lesson& lesson);
std::vector<Proposal> proposeSites(const Aim& aim, const Role& role, const Lesson& lesson);

// Off the grid.
std::vector<Proposal> proposeFreeWays(const Verb& verb, const Aim& shown, const Role& role,
                                      const Rehearsal& rehearsal);
std::vector<Proposal> proposeCurves(const Verb& verb, const Aim& aim);
std::vector<Proposal> proposeHeights(const Aim& aim);
std::vector<Proposal> proposeSpeeds(const Aim& aim, const Rulebook& rules);
std::vector<Proposal> proposeFootings(const Aim& aim, const Lesson& lesson);
std::vector<Proposal> proposeSpins(const Aim& aim, const Event& event);
std::vector<Proposal> proposeAxes(const Aim& aim);
std::vector<Proposal> proposeInk(const Lesson& lesson);

} // namespace understudy
