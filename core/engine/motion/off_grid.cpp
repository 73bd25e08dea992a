#include "core/engine/motion/off_grid.h"

#include "core/engine/motion/bodies.h"
#include "core/engine/motion/free_motion.h"
#include "core/engine/motion/islands.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

bool hasStopped(const Object& object) {
    const Flight& flight = *object.drive.flight;
    return flight.moved.isZero() && flight.velocity.isZero() && flight.spin == 0 && flight.brushes.empty() &&
           !object.drive.hasErrand() && !object.drive.movesByItself();
}

} // namespace

void beginMotion(Scene& scene) {
    for (Object& object : scene.world().awake)
        if (object.drive.flight)
            object.drive.flight.edit().moved = {};
}

void moveOffGrid(Referee& referee) {
    Scene& scene = referee.scene();
    if (!referee.halted())
        moveFreeThings(referee);
    if (referee.halted() || !scene.rules().hasBodies())
        return;
    if (scene.world().tick == 0)
        wakeBodies(scene);
    moveBodies(referee);
}

void endMotion(Scene& scene) {
    wakeDisturbed(scene);
    for (Object& object : scene.world().awake) {
        if (!object.drive.flight)
            continue;
        object.drive.flight.edit().controls = {};
        const bool canMove = isOffGrid(object, scene.rules()) && !object.isPiece();
        if (!isBody(object, scene.rules()) && (!canMove || hasStopped(object)) &&
            scene.world().area().contains(object.area()))
            object.drive.flight = {};
    }
}

} // namespace understudy
