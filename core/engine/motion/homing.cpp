#include "core/engine/motion/homing.h"

#include "core/engine/pursuit.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

/// How far ahead a chaser looks for what is in its way.
constexpr Fixed outlook = fixedOf(6);

bool isClear(const Object& object, Point move, ObjectId quarry, const Scene& scene) {
    const Hull hull = hullOf(object, scene.rules());
    bool clear = scene.world().area().contains(hull.moved(move).cells({}, -skin));
    forEachNear(hull.cells(move), scene, [&](const Thing& other) {
        clear = clear && (other.id == object.id || other.id == quarry || !stops(other, hull, scene.rules()) ||
                          !impactOf(hull, move, hullOf(other, scene.rules())));
    });
    return clear;
}

Point roaming(const Object& object, Scene& scene) {
    constexpr int widestTurn = 60;
    const int degrees = static_cast<int>(scene.draw((2 * widestTurn) + 1)) - widestTurn;
    if (object.drive.heading.isZero())
        return unitAt(fixedOf(3 * degrees));
    return unitOf(turnedBy(object.drive.exactHeading(), unitAt(fixedOf(degrees))));
}

void walk(Object& object, Point wanted, const Scene& scene) {
    const bool isOver = std::abs(wanted.x) < fixedOne / 4 && object.drive.pursuit != Pursuit::Wander;
    object.drive.heading = isOver ? Cell{} : Cell{wanted.x < 0 ? -1 : 1, 0};
    turnToFace(object, Point::of(object.drive.heading), scene.rules());
}

} // namespace

void home(Object& object, Scene& scene) {
    Drive& drive = object.drive;
    const Thing quarry = drive.pursuit == Pursuit::Wander ? Thing{} : scene.nearest(drive.quarry, object);
    const bool chases = drive.pursuit == Pursuit::Chase || drive.pursuit == Pursuit::Track;
    Point wanted = quarry.exists() ? quarry.centre() - object.centre() : Point{};
    if (!chases)
        wanted = quarry.exists() ? -unitOf(wanted) : roaming(object, scene);
    drive.hopWait = quarry.exists() ? hopTime / 4 : hopTime;

    if (scene.rules().kind(object.kind).falls()) {
        walk(object, wanted, scene);
        return;
    }
    if (isClear(object, cappedAt(wanted, outlook), quarry.id, scene) ||
        !scene.world().area().contains(object.area())) {
        drive.headAlong(unitOf(wanted));
        turnToFace(object, wanted, scene.rules());
        return;
    }
    drive.heading = drive.heading.isDiagonal() ? Cell{drive.heading.x, 0} : drive.heading;
    const Cell way = wayOfPursuit(scene, object);
    drive.headAlong(unitOf(way));
    if (way.isZero())
        return;
    // To the middle of its own cell first, from where the way is known to be open.
    const Point fine = object.position.fine();
    const Point aside = way.x != 0 ? Point{0, -fine.y} : Point{-fine.x, 0};
    Curve curve{.legs = {aside, Point::of(way) - fine - aside}};
    std::erase(curve.legs, Point{});
    drive.flight.edit().errand = {Shared(std::move(curve))};
    drive.hopWait = 0;
}

} // namespace understudy
