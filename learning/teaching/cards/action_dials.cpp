#include "learning/teaching/cards/action_dials.h"

#include "core/actions/verb.h"
#include "core/model/fixed.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <cmath>

namespace understudy {
namespace {

constexpr double degreesPerStep = 15;

/// `scale` is what the parameter holds for each 1 on the dial.
ActionDial scaledDial(Dial dial, int held, int scale = 1) {
    dial.value = static_cast<double>(held) / scale;
    return {std::move(dial),
            [scale](double setting) { return static_cast<int>(std::lround(setting * scale)); }};
}

ActionDial choiceDial(Sentence label, std::vector<Sentence> choices, int held) {
    const auto last = static_cast<double>(choices.size() - 1);
    return scaledDial({.label = std::move(label), .most = last, .choices = std::move(choices)}, held);
}

Dial angleDial(Sentence label, int degrees) {
    return {.label = std::move(label),
            .value = static_cast<double>(degrees),
            .least = -limits::halfTurn,
            .most = limits::halfTurn,
            .step = degreesPerStep};
}

/// As on a compass, since that is how children meet angles: 0 is up, and 90 is to the right.
ActionDial compassDial(const Way& way) {
    constexpr int up = -90;
    const auto turn = [](int degrees) { return withinHalfTurn(fixedOf(degrees)) / fixedOne; };
    const auto degreesTo = [](Cell direction) {
        return static_cast<int>(std::lround(realOf(degreesOf(Point::of(direction)))));
    };
    return {angleDial("direction, in degrees from up", turn(degreesTo(way.direction) + way.slant - up)),
            [=](double setting) {
                const int degrees = static_cast<int>(setting) + up;
                const Cell nearest = nearestWay(unitAt(fixedOf(turn(degrees))));
                return Way{Way::From::Fixed, nearest, turn(degrees - degreesTo(nearest))};
            }};
}

} // namespace

std::optional<ActionDial> numberDialOf(const Action& action, std::size_t parameter, const Game& game) {
    const int* number = std::get_if<int>(&action.values[parameter]);
    if (!number)
        return std::nullopt;
    constexpr double highest = static_cast<double>(limits::jumpHeight) / milliCellsPerCell;
    switch (action.verb->parameters()[parameter].type) {
    case ParameterType::Cells:
        return scaledDial({.label = "cells", .least = 1, .most = limits::pathHops}, *number);
    case ParameterType::Height:
        return scaledDial({.label = "cells high", .most = highest, .decimals = 1}, *number,
                          milliCellsPerCell);
    case ParameterType::Speed:
        return scaledDial(
            {.label = "cells a second, sideways", .most = limits::cellsPerSecond, .decimals = 1}, *number,
            milliCellsPerCell);
    case ParameterType::Spin:
        return scaledDial({.label = "degrees a second",
                           .least = 1,
                           .most = limits::degreesPerSecond,
                           .step = degreesPerStep},
                          *number, *number < 0 ? -1 : 1);
    case ParameterType::Ink:
        return scaledDial({.label = "cells of ink", .least = 1, .most = limits::inkCells, .step = 5},
                          *number);
    case ParameterType::Footing:
        return choiceDial("where it can jump", {"on the ground", "and once in the air", "anywhere"}, *number);
    case ParameterType::Axes:
        return choiceDial("how it follows", {"every way", "from side to side", "up and down"}, *number);
    default:
        break;
    }
    if (const auto* counter = std::get_if<CounterId>(&action.values.front()))
        return scaledDial({game.counter(*counter).name, 0, -limits::counterValue, limits::counterValue},
                          *number);
    return scaledDial({"percent faster", 0, limits::slowestPace, limits::fastestPace}, *number);
}

std::optional<ActionDial> angleDialOf(const Action& action, std::size_t parameter, const Trigger& trigger,
                                      const Game& game) {
    const Way* way = std::get_if<Way>(&action.values[parameter]);
    if (way == nullptr || action.verb == &verbs::leap || action.verb == &verbs::steer)
        return std::nullopt;
    const bool isLevel = way->direction.y == 0 && way->slant == 0;
    const std::vector<KindId> kinds = game.membersOf(groupOf(action.role, trigger));
    // A body that is sent along the level walks, and at any other angle it would be kicked.
    if (kinds.empty() || anyOf(kinds, [&](KindId kind) {
            return game.kind(kind).motion == Motion::Grid || (game.kind(kind).falls() && isLevel);
        }))
        return std::nullopt;
    if (way->from == Way::From::Fixed)
        return compassDial(*way);
    if (way->slant == 0 && way->from != Way::From::Onward && way->from != Way::From::Mover)
        return std::nullopt;
    return ActionDial{angleDial("degrees to the right", way->slant), [from = way->from](double setting) {
                          return Way{from, {}, static_cast<int>(setting)};
                      }};
}

} // namespace understudy
