#include "core/engine/gravity.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

void takeOff(Flight& flight, const Jump& jump, int jumps) {
    flight.velocity.y = -jump.rise;
    if (jump.across) {
        flight.velocity.x = *jump.across + flight.carried;
        flight.thrown = true;
    }
    flight.risesOn = jump.key;
    // A ceiling that it was already against is hit anew.
    std::erase_if(flight.brushes, [](const Brush& brush) { return brush.side.y < 0; });
    flight.jumps = jumps;
    flight.airTicks = Flight::longInTheAir;
    flight.underWay = true;
    flight.earlyTicks = 0;
    flight.early = {};
}

} // namespace

Fixed riseFor(Fixed height, const Kind& kind) {
    if (!kind.falls())
        return std::min(fixedOfThousandths(kind.milliCellsPerSecond), topBodySpeed);
    // Each step slows it before it moves, which costs half a step's worth of speed.
    const Fixed halfStep = gravityOn(kind) / (2 * ticksPerSecond);
    return height <= 0 ? 0 : halfStep + rootOf(2 * std::int64_t{gravityOn(kind)} * height / fixedOne);
}

void attemptJump(Object& body, const Jump& jump, const Scene& scene) {
    Flight& flight = body.drive.flight.edit();
    if (flight.airTicks <= graceTicks || isGrounded(body, scene)) {
        takeOff(flight, jump, 1);
    } else if (jump.footing == Footing::Anywhere) {
        takeOff(flight, jump, std::max(flight.jumps, 1));
    } else if (jump.footing == Footing::Double && flight.jumps < 2) {
        takeOff(flight, jump, 2);
    } else {
        flight.early = jump;
        flight.earlyTicks = graceTicks + 1;
    }
}

void tendJumps(Object& body, const Scene& scene) {
    Flight& flight = body.drive.flight.edit();
    if (flight.earlyTicks > 0 && flight.airTicks == 0)
        takeOff(flight, Jump(flight.early), 1);
    flight.earlyTicks = std::max(0, flight.earlyTicks - 1);
    if (flight.earlyTicks == 0)
        flight.early = {};
    if (!flight.risesOn)
        return;
    const bool letGo = !contains(scene.world().keys.oldestFirst(), *flight.risesOn);
    if (letGo || flight.velocity.y >= 0)
        flight.risesOn.reset();
    if (letGo && flight.velocity.y < 0)
        flight.velocity.y /= 2;
}

} // namespace understudy
