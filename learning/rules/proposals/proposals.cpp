#include "learning/rules/proposals/proposals.h"

#include "core/model/limits.h"
#include "learning/rules/snap.h"

#include <cmath>

namespace understudy {
namespace {

/// A count may be read the other way too: "10 more" on a score of 0 is also "set it to 10".
std::vector<Proposal> proposeAmounts(ParameterType type, const gesture::Count& shown, int count) {
    const bool adds = type == ParameterType::Change;
    if (adds == (shown.mode == gesture::Count::Mode::By))
        return {{shown.amount}};
    const int amount = adds ? shown.amount - count : shown.amount + count;
    if (std::abs(amount) > limits::counterValue)
        return {};
    return {{amount, farFetched}};
}

/// People often drag further than the one step that they mean.
std::vector<Proposal> proposeCells(const Aim& aim) {
    if (aim.isOffGrid)
        return {{std::max(1, static_cast<int>(std::lround(aim.drag.simplest().length)))}};
    std::vector<Proposal> cells{{static_cast<int>(aim.path.size()), 0}};
    if (aim.path.size() > 1)
        cells.push_back({1, 0, rankCost / 2});
    return cells;
}

std::vector<Proposal> proposeQuarries(const Verb& verb, const Bearing& bearing) {
    std::vector<Proposal> quarries;
    for (const Thing& thing :
         &verb == &verbs::aim ? std::vector{bearing.sights} : std::vector{bearing.nears, bearing.leaves})
        if (thing.exists())
            quarries.push_back({Role{Role::Who::All, Group::of(thing.kind)}});
    return quarries;
}

/// Riding where trailing was shown, or the other way round, comes close.
std::vector<Proposal> proposeLeaders(const Thing& leader, const Rehearsal& rehearsal) {
    const Event& event = rehearsal.lesson().event;
    Role role = rehearsal.addedRoleOf(leader.id).value_or(Role{Role::Who::All, Group::of(leader.kind)});
    if (takesPart(leader, event))
        role = {leader.id == event.mover.id ? Role::Who::Mover : Role::Who::Other};
    return {{role, 0, rankCost}};
}

} // namespace

std::vector<Proposal> propose(const Verb& verb, ParameterType type, const Aim& aim, const Role& role,
                              const Rehearsal& rehearsal) {
    const Lesson& lesson = rehearsal.lesson();
    switch (type) {
    case ParameterType::Heading:
    case ParameterType::Stride:
    case ParameterType::Facing:
        return aim.isOffGrid ? proposeFreeWays(verb, aim, role, rehearsal)
                             : proposeWays(aim, role, rehearsal);
    case ParameterType::Percent:
        return {{aim.percent}};
    case ParameterType::Quarry:
        return proposeQuarries(verb, aim.bearing);
    case ParameterType::Leader:
        return proposeLeaders(aim.leader, rehearsal);
    case ParameterType::Cells:
        return proposeCells(aim);
    case ParameterType::Path:
        if (isUniform(aim.path) || aim.path.size() > limits::pathHops)
            return {};
        return {{Shared(aim.path)}};
    case ParameterType::Move:
        return proposeMoves(aim, lesson);
    case ParameterType::Site:
        return proposeSites(aim, role, lesson);
    case ParameterType::Kind:
        return {{aim.kind}};
    case ParameterType::Counter:
        return {{aim.count.counter}};
    case ParameterType::Change:
    case ParameterType::Number:
        return proposeAmounts(type, aim.count, rehearsal.countFor(aim));
    case ParameterType::Sound:
    case ParameterType::Text:
        return {{Shared(aim.text)}};
    case ParameterType::Curve:
        return proposeCurves(verb, aim);
    case ParameterType::Spin:
        return proposeSpins(aim, lesson.event);
    case ParameterType::Height:
        return proposeHeights(aim);
    case ParameterType::Speed:
        return proposeSpeeds(aim, lesson.rules);
    case ParameterType::Footing:
        return proposeFootings(aim, lesson);
    case ParameterType::Axes:
        return proposeAxes(aim);
    case ParameterType::Ink:
        return proposeInk(lesson);
    case ParameterType::Winner:
        break;
    }
    return {{aim.winner}};
}

} // namespace understudy
