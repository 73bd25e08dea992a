#include "learning/rules/proposals.h"

#include "core/model/limits.h"
#include "learning/rules/snap.h"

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
    std::vector<Proposal> cells{{static_cast<int>(aim.path.size()), 0}};
    if (aim.path.size() > 1)
        cells.push_back({1, 0, rankCost / 2});
    return cells;
}

} // namespace

std::vector<Proposal> propose(ParameterType type, const Aim& aim, const Role& role, const Lesson& lesson,
                              int count) {
    switch (type) {
    case ParameterType::Heading:
    case ParameterType::Stride:
        return proposeWays(aim, role, lesson);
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
        return proposeAmounts(type, aim.count, count);
    case ParameterType::Winner:
        break;
    }
    return {{aim.winner}};
}

} // namespace understudy
