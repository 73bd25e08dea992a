#include "core/player/inkwell.h"

#include "core/actions/conditions.h"
#include "core/actions/verb.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"

namespace understudy {
namespace {

/// In cells: too little to draw anything with.
constexpr double inkDregs = 0.25;

std::optional<Inkwell> inkwellFor(const Outcome& outcome, const World& world, const Rulebook& rules) {
    const Action* lay = findIf(outcome, [](const Action& action) { return action.verb == &verbs::lay; });
    if (!lay)
        return std::nullopt;
    const KindId kind = std::get<KindId>(lay->values.at(0));
    const double whole = std::get<int>(lay->values.at(1));
    const bool wipesFirst = anyOf(std::span(outcome.data(), lay), [&](const Action& action) {
        return action.verb == &verbs::remove && action.role.who == Role::Who::All &&
               rules.covers(action.role.group, kind);
    });
    const double left = wipesFirst ? whole : whole - realOf(inkUsed(kind, world));
    return Inkwell{kind, left < inkDregs ? 0 : left, whole};
}

const Case* caseForStroke(const Rule& rule, World world, const Rulebook& rules) {
    const Scene scene(world, rules);
    const Event event{Cause::Stroke};
    return caseFor(rule, {event, scene});
}

} // namespace

bool takesStrokes(const Rulebook& rules) {
    return anyOf(rules.all(Cause::Stroke), [](const Rule* rule) { return acts(*rule); });
}

std::optional<Inkwell> inkwellOf(const World& world, const Rulebook& rules) {
    for (const Rule* rule : rules.all(Cause::Stroke))
        if (const Case* branch = caseForStroke(*rule, world, rules))
            return inkwellFor(branch->outcomes.front(), world, rules);
    return std::nullopt;
}

WetLine::WetLine(Spot start, Size board, std::optional<Inkwell> ink)
    : board_(board), longest_(ink ? ink->left : limits::inkCells), spots_{onBoard(start)} {}

Spot WetLine::onBoard(Spot spot) const {
    return {std::clamp<double>(spot.x, 0, board_.width), std::clamp<double>(spot.y, 0, board_.height)};
}

void WetLine::extendTo(Spot spot) {
    const Spot from = spots_.back();
    const Spot to = onBoard(spot);
    const double step = cellsBetween(from, to);
    if (isDry() || step == 0)
        return;
    const double share = std::min(1.0, (longest_ - length_) / step);
    spots_.push_back({from.x + (share * (to.x - from.x)), from.y + (share * (to.y - from.y))});
    length_ = std::min(longest_, length_ + step);
}

} // namespace understudy
