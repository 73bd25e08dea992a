#include "learning/rules/tosses.h"

#include "core/engine/gravity.h"
#include "core/engine/shapes.h"

#include <cmath>

namespace understudy {

double drawnHeightOf(const Aim& aim) {
    return std::min(aim.drag.toss.value_or(Toss{}).height, double{limits::jumpHeight} / milliCellsPerCell);
}

int sidewaysOf(const Aim& aim) {
    constexpr double least = 0.2;
    const Toss toss = aim.drag.toss.value_or(Toss{});
    const double across = toss.height > 0 ? toss.across : toss.end.x;
    if (std::abs(across) < least)
        return 0;
    return across > 0 ? 1 : -1;
}

double sidewaysSpeedOf(const Aim& aim, const Rulebook& rules) {
    const Toss toss = aim.drag.toss.value_or(Toss{});
    const bool rises = toss.height > 0;
    const double seconds =
        std::sqrt(2 * std::abs(rises ? toss.height : toss.end.y) / realOf(gravityOn(rules.kind(aim.kind))));
    const double cells = std::abs(rises ? toss.across : toss.end.x);
    return seconds > 0 ? std::min(cells / seconds, realOf(topBodySpeed)) : 0;
}

bool looksGrounded(const Thing& body, const Lesson& lesson) {
    World world = lesson.sketch.asked();
    const Scene scene(world, lesson.rules);
    const std::optional<Object> object = world.find(body);
    const Flight flight = object && object->drive.flight ? *object->drive.flight : Flight{};
    if (flight.airTicks <= graceTicks || isGrounded(body, scene))
        return true;
    // One that is smaller than its cells begins a little above the floor.
    Thing lower = body;
    lower.id = ObjectId::None;
    for (; lower.position.y < body.position.y + (fixedOne / 2) && flight.jumps == 0;
         lower.position.y += sinkage)
        if (isGrounded(lower, scene))
            return true;
    return false;
}

int senseOf(const Aim& aim, const Event& event) {
    constexpr double clearDegrees = 5;
    const double turn = realOf(withinHalfTurn(degreesOf(aim.way) - degreesOf(aim.object.bearing())));
    // Half a turn, or none, could be either way round, so the key says which.
    if (std::abs(turn) < clearDegrees || std::abs(turn) > 180 - clearDegrees)
        return event.cause == Cause::Press && wayOf(event.key).x < 0 ? -1 : 1;
    return turn > 0 ? 1 : -1;
}

} // namespace understudy
