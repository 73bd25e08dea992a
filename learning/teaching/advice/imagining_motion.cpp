#include "learning/teaching/advice/imagining_motion.h"

#include "core/engine/gravity.h"
#include "core/engine/shapes.h"

namespace understudy {

void makeExact(Event& event, Scene& scene) {
    const Rulebook& rules = scene.rules();
    if (!isOffGrid(event.mover, rules))
        return;
    Object& object = *scene.wake(event.mover);
    event.course = object.drive.heading.isZero() ? unitOf(event.direction) : object.drive.exactHeading();
    event.normal = unitOf(event.side);
    if (isBody(event.mover, rules))
        object.drive.flight.edit().velocity = {};
    if (event.cause == Cause::Blocked) {
        const Point reach = scaled(event.normal, fixedOf(2));
        if (const auto impact = impactOf(hullOf(event.mover, rules), reach, hullOf(event.other, rules)))
            scene.shift(object, object.position + scaled(reach, impact->share));
    }
    event.mover = object.thing();
}

Thing broughtToRest(const Thing& body, Scene& scene) {
    Object& object = *scene.wake(body);
    object.drive.stop();
    object.drive.flight = {};
    Thing lowered = object.thing();
    while (scene.rules().kind(body.kind).falls() && !isGrounded(lowered, scene))
        lowered.position.y += sinkage;
    scene.shift(object, lowered.position);
    return object.thing();
}

Line slopeAcross(Area area) {
    constexpr Point inset{fixedOne / 4, fixedOne / 4};
    return {Point::of(area.at) + inset, Point::of({area.right(), area.bottom()}) - inset};
}

} // namespace understudy
