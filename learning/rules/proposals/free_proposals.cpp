// The curves and numbers of things off the grid. A hand gives shapes and heights, but never a pace.
#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/proposals/proposals.h"
#include "learning/rules/snap.h"
#include "learning/rules/tosses.h"

#include <cmath>

namespace understudy {
namespace {

int thousandthsOf(double cells, double step) {
    return static_cast<int>(std::lround(std::round(cells / step) * step * milliCellsPerCell));
}

bool jumpsFromTheGround(const Action& action) {
    return isJump(action) && footingOf(action) == Footing::Ground;
}

} // namespace

std::vector<Proposal> proposeCurves(const Verb& verb, const Aim& aim) {
    std::vector<Proposal> curves;
    for (const Smoothed& reading : aim.drag.curves) {
        // A line, again and again, is just going that way.
        if (&verb == &verbs::loop && reading.curve.family == Curve::Family::Line && !aim.way.isZero())
            continue;
        const auto cost = static_cast<int>(curves.size());
        curves.push_back({Shared(reading.curve), cost, cost});
    }
    return curves;
}

/// A round number, if that is within a fiftieth of what was drawn.
std::vector<Proposal> proposeHeights(const Aim& aim) {
    constexpr double leeway = 0.02;
    const double drawn = drawnHeightOf(aim);
    for (const double step : {0.5, 0.1})
        if (std::abs(std::remainder(drawn, step)) <= leeway * drawn)
            return {{thousandthsOf(drawn, step)}};
    return {{thousandthsOf(drawn, 0.05)}};
}

/// The one that takes it where the drag went, in the time that gravity allows.
std::vector<Proposal> proposeSpeeds(const Aim& aim, const Rulebook& rules) {
    return {{thousandthsOf(sidewaysSpeedOf(aim, rules), 0.1)}};
}

/// A jump is for where it was shown, but one that a meeting causes has no time to look for ground.
std::vector<Proposal> proposeFootings(const Aim& aim, const Lesson& lesson) {
    const bool isForced = aim.startsAfresh || lesson.event.cause == Cause::Start ||
                          hasOther(lesson.event.cause) || lesson.event.cause == Cause::Edge;
    std::vector order{Footing::Anywhere, Footing::Double};
    if (isForced)
        order = {Footing::Anywhere};
    else if (looksGrounded(aim.object, lesson))
        order = {Footing::Ground, Footing::Double, Footing::Anywhere};
    else if (anyOf(lesson.precedents, jumpsFromTheGround))
        order = {Footing::Double, Footing::Anywhere};
    std::vector<Proposal> footings;
    footings.reserve(order.size());
    for (const Footing footing : order)
        footings.push_back({static_cast<int>(footing), static_cast<int>(footings.size()) * rankCost / 10});
    return footings;
}

std::vector<Proposal> proposeSpins(const Aim& aim, const Event& event) {
    constexpr int usualRate = 180;
    return {{usualRate * senseOf(aim, event)}};
}

/// A long thing slides along its length.
std::vector<Proposal> proposeAxes(const Aim& aim) {
    const Size size = aim.object.size;
    return {{static_cast<int>(Axes::Both), 1},
            {static_cast<int>(Axes::Across), size.width >= 2 * size.height ? 0 : 2},
            {static_cast<int>(Axes::UpDown), size.height >= 2 * size.width ? 0 : 3}};
}

/// Enough to get from one corner of the board to the other, and for twice the line that was drawn.
std::vector<Proposal> proposeInk(const Lesson& lesson) {
    constexpr double step = 10;
    std::vector<Spot> line;
    if (lesson.event.line)
        std::ranges::transform(*lesson.event.line, std::back_inserter(line), spotOf);
    const Size board = lesson.sketch.asked().area().size;
    const double cells = std::max<double>(board.width + board.height, 2 * lengthOf(line));
    return {{std::min(static_cast<int>(step * std::ceil(cells / step)), limits::inkCells)}};
}

} // namespace understudy
