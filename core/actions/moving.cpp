// The verbs that give an object its behaviours.
#include "core/actions/perform.h"
#include "core/engine/gravity.h"
#include "core/engine/obstacles.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

/// Sends `course` away from `side`, on the axes that `side` has. Doing it twice changes nothing, which is
/// why hitting two things at once is still one bounce.
Cell awayFrom(Cell side, Cell course) {
    return {side.x != 0 ? -side.x * std::abs(course.x) : course.x,
            side.y != 0 ? -side.y * std::abs(course.y) : course.y};
}

Cell bounce(const Deed& deed, Cell course) {
    const Event& event = deed.event;
    if (deed.actor.id != event.mover.id)
        return awayFrom(-event.side, course);
    // Keep what another obstacle of this same hop has already done to the other axis.
    const Cell now = deed.object().drive.heading;
    const Cell flipped{now.x == -course.x ? event.allSides.x : 0, now.y == -course.y ? event.allSides.y : 0};
    return awayFrom(event.side, awayFrom(flipped, course));
}

Cell openSide(const Deed& deed, Cell course) {
    const Cell left = turnedLeft(course);
    const bool leftIsOpen = isOpen(deed.scene, deed.actor, left);
    const bool rightIsOpen = isOpen(deed.scene, deed.actor, -left);
    if (leftIsOpen && rightIsOpen)
        return deed.scene.draw(2) == 0 ? left : -left;
    if (leftIsOpen || rightIsOpen)
        return leftIsOpen ? left : -left;
    return -course;
}

/// Whether sending a body with weight that way is a walk, and not a kick.
bool isWalk(const Way& way, Point direction, bool walking) {
    constexpr Fixed level = fixedOne * 3 / 8;
    if (way.from == Way::From::Fixed || way.slant != 0)
        return std::abs(direction.y) < fixedOne / 16;
    if (walking)
        return std::abs(direction.x) > level;
    return way.from != Way::From::Bounce && way.from != Way::From::Steered && std::abs(direction.y) <= level;
}

void sendBody(const Deed& deed, Point direction) {
    Object& object = deed.object();
    const Cell before = object.drive.heading;
    object.drive.stop();
    Flight& flight = object.drive.flight.edit();
    const Cell side{direction.x < 0 ? -1 : 1, 0};
    if (!isWalk(deed.value<Way>(0), direction, !before.isZero())) {
        flight.velocity = scaled(direction, topSpeedOf(object, deed.scene));
        flight.thrown = true;
        flight.airTicks = Flight::longInTheAir;
        return;
    }
    object.drive.heading = side;
    flight.thrown = false;
    turnToFace(object, Point::of(side), deed.scene.rules());
    // Turned back into a wall that it has not yet left, it runs into that anew.
    if (side != before)
        std::erase_if(flight.brushes, [&](const Brush& brush) { return brush.side == side; });
}

void goOffGrid(const Deed& deed) {
    const Way& way = deed.value<Way>(0);
    const Point direction = exactDirectionOf(way, deed);
    const Rulebook& rules = deed.scene.rules();
    if (direction.isZero())
        return;
    if (rules.kind(deed.actor.kind).falls()) {
        sendBody(deed, direction);
        return;
    }
    Object& object = deed.object();
    Flight& flight = object.drive.flight.edit();
    const bool coasts = !isBody(object, rules) && !flight.velocity.isZero() && !object.drive.movesByItself();
    if (coasts && way.from != Way::From::Fixed && !deed.event.normal.isZero()) {
        flight.velocity = scaled(direction, lengthOf(flight.velocity));
        return;
    }
    object.drive.stop();
    object.drive.headAlong(direction);
    flight.velocity = {};
    turnToFace(object, direction, rules);
}

void doGo(const Deed& deed) {
    if (isOffGrid(deed.actor, deed.scene.rules())) {
        goOffGrid(deed);
        return;
    }
    const Cell direction = directionOf(deed.value<Way>(0), deed);
    if (direction.isZero())
        return;
    Object& object = deed.object();
    const Cell travel = object.drive.travel;
    object.drive.stop();
    object.drive.travel = travel;
    object.drive.heading = object.facing = direction;
}

void doCarryOn(const Deed& deed) {
    Object& object = deed.object();
    if (object.drive.followsPointer())
        return;
    const Cell travel = object.drive.travel;
    const Cell tried = deed.event.direction;
    object.drive.stop();
    if (travel.isZero() || travel == tried || travel == -tried)
        return;
    object.drive.heading = object.drive.travel = object.facing = travel;
    object.drive.wish = tried;
}

void doStop(const Deed& deed) {
    Drive& drive = deed.object().drive;
    // A wall stops what follows the pointer as it does what keys move: only while it is in the way.
    if (drive.followsPointer() && (deed.event.cause == Cause::Blocked || deed.event.cause == Cause::Edge))
        return;
    drive.stop();
    if (!drive.flight)
        return;
    // Letting go of the key that walks it must not catch it in mid-air.
    const bool byKey = deed.event.cause == Cause::Press || deed.event.cause == Cause::Release;
    Flight& flight = drive.flight.edit();
    flight.velocity = {0, byKey && deed.scene.rules().kind(deed.actor.kind).falls() ? flight.velocity.y : 0};
    flight.spin = 0;
}

void doPatrol(const Deed& deed) {
    Drive& drive = deed.object().drive;
    drive.stop();
    drive.route = {deed.value<Shared<Path>>(0)};
}

void stepOffGrid(const Deed& deed) {
    const Point leg = scaled(exactDirectionOf(deed.value<Way>(0), deed),
                             fixedOf(std::min(deed.value<int>(1), limits::dragCells)));
    if (leg.isZero())
        return;
    Drive& drive = deed.object().drive;
    drive.dropErrand();
    drive.flight.edit().errand = {Shared(Curve{.legs = {leg}})};
}

void doStep(const Deed& deed) {
    if (isOffGrid(deed.actor, deed.scene.rules())) {
        stepOffGrid(deed);
        return;
    }
    const Cell direction = directionOf(deed.value<Way>(0), deed);
    if (direction.isZero())
        return;
    Drive& drive = deed.object().drive;
    drive.dropErrand();
    drive.stride = direction;
    drive.stridesLeft = deed.value<int>(1);
}

void doWalk(const Deed& deed) {
    Drive& drive = deed.object().drive;
    drive.dropErrand();
    drive.errand = {deed.value<Shared<Path>>(0)};
}

void doPassThrough(const Deed& deed) {
    deed.performance.passes = true;
    // Beyond the edge there is nowhere to be.
    if (deed.event.cause == Cause::Edge)
        deed.scene.remove(deed.object());
}

} // namespace

Cell directionOf(const Way& way, const Deed& deed) {
    const Event& event = deed.event;
    // Where it is all the same which of two moved, each goes by its own course.
    const bool isMover =
        deed.actor.id == event.mover.id && !event.direction.isZero() && !isMutual(event.cause);
    const Cell course = isMover ? event.direction : courseOf(deed.actor, deed.scene);
    switch (way.from) {
    case Way::From::Bounce:
        return bounce(deed, course);
    case Way::From::Mover:
        // What slides along a thing pushes it only the way that it presses on it.
        return event.cause == Cause::Blocked && !event.normal.isZero() ? event.side : event.direction;
    case Way::From::Onward:
        return course;
    case Way::From::Reverse:
        return -course;
    case Way::From::TurnRight:
        return turnedRight(course);
    case Way::From::TurnLeft:
        return turnedLeft(course);
    case Way::From::OpenSide:
        return course.isZero() ? course : openSide(deed, course);
    case Way::From::FlipAcross:
        return {-course.x, course.y};
    case Way::From::FlipUpDown:
        return {course.x, -course.y};
    case Way::From::Steered:
        return nearestWay(exactDirectionOf(way, deed));
    case Way::From::Fixed:
        break;
    }
    return way.direction;
}

const Verb verbs::carryOn{.name = "carry-on",
                          .aspect = Aspect::Course,
                          .sentence = "{0} carries on if it can, or else stops",
                          .effect = doCarryOn};

const Verb verbs::go{.name = "go",
                     .aspect = Aspect::Course,
                     .rank = 1,
                     .declared = {{{"way", ParameterType::Heading}}},
                     .sentence = "{0} {1}",
                     .effect = doGo};

const Verb verbs::stop{
    .name = "stop", .aspect = Aspect::Course, .rank = 1, .sentence = "{0} stops", .effect = doStop};

const Verb verbs::patrol{.name = "patrol",
                         .aspect = Aspect::Course,
                         .rank = 2,
                         .declared = {{{"path", ParameterType::Path}}},
                         .sentence = "{0} follows {1}, again and again",
                         .effect = doPatrol};

const Verb verbs::step{.name = "step",
                       .aspect = Aspect::Errand,
                       .declared = {{{"way", ParameterType::Stride}, {"cells", ParameterType::Cells}}},
                       .sentence = "{0} steps {2}{1}",
                       .effect = doStep};

const Verb verbs::walk{.name = "walk",
                       .aspect = Aspect::Errand,
                       .rank = 1,
                       .declared = {{{"path", ParameterType::Path}}},
                       .sentence = "{0} follows {1}",
                       .effect = doWalk};

const Verb verbs::passThrough{.name = "pass-through",
                              .aspect = Aspect::Passage,
                              .sentence = "{0} passes through",
                              .effect = doPassThrough};

} // namespace understudy
