// What a way comes to for a thing off the grid.
#include "core/actions/perform.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

/// At the very end of a paddle.
constexpr Fixed widestSteer = fixedOf(60);

const Drive* driveOf(const Thing& thing, const Scene& scene) {
    const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
    return slot ? &scene.world().awake[*slot].drive : nullptr;
}

/// From the actor to what it met.
Point normalFor(const Deed& deed) {
    const Point normal = deed.event.normal.isZero() ? unitOf(deed.event.side) : deed.event.normal;
    return deed.actor.id == deed.event.mover.id ? normal : -normal;
}

/// It starts from what the other things met at the same moment have made of `course`, and reflects only what
/// is going into the surface. So two bricks side by side are one bounce, and a corner is two.
Point reflection(const Deed& deed, Point course) {
    const Drive* drive = driveOf(deed.actor, deed.scene);
    // By the time that a body's event is raised, physics has had its way with the velocity.
    const bool spent = isBody(deed.actor, deed.scene.rules()) && !isMutual(deed.event.cause);
    if (drive != nullptr && !drive->heading.isZero() && !drive->hasErrand())
        course = drive->exactHeading();
    else if (drive != nullptr && drive->flight && !drive->flight->velocity.isZero() && !spent)
        course = unitOf(drive->flight->velocity);
    const Point normal = normalFor(deed);
    return along(course, normal) > 0 ? unitOf(reflected(course, normal)) : course;
}

Point steered(const Deed& deed, Point course) {
    const Thing& paddle = deed.actor.id == deed.event.other.id ? deed.event.mover : deed.event.other;
    if (!paddle.exists())
        return reflection(deed, course);
    const Hull own = hullOf(deed.actor, deed.scene.rules());
    const Hull hull = hullOf(paddle, deed.scene.rules());
    const Point apart = own.centre - hull.centre;
    const Point reach = hull.reach();
    const bool lies = reach.x != reach.y ? reach.x > reach.y : std::abs(apart.y) >= std::abs(apart.x);
    const Point out = Point::of(lies ? Cell{0, apart.y > 0 ? 1 : -1} : Cell{apart.x < 0 ? -1 : 1, 0});
    const Point sideways = squareTo(out);
    const Fixed length = hull.reachAlong(sideways) + own.reachAlong(sideways);
    return turnedBy(
        out, unitAt(times(widestSteer, over(std::clamp(along(apart, sideways), -length, length), length))));
}

Point unslanted(const Way& way, const Deed& deed) {
    const Event& event = deed.event;
    const Point moversCourse = event.course.isZero() ? unitOf(event.direction) : event.course;
    const bool isMover = deed.actor.id == event.mover.id && !moversCourse.isZero() && !isMutual(event.cause);
    const Point course = isMover ? moversCourse : exactCourseOf(deed.actor, deed.scene);
    switch (way.from) {
    case Way::From::Bounce:
        return reflection(deed, course);
    case Way::From::Steered:
        return steered(deed, course);
    case Way::From::Mover:
        return moversCourse;
    case Way::From::Onward:
        return course;
    case Way::From::Reverse:
        return -course;
    case Way::From::TurnRight:
        return squareTo(course);
    case Way::From::TurnLeft:
        return -squareTo(course);
    case Way::From::FlipAcross:
        return {-course.x, course.y};
    case Way::From::FlipUpDown:
        return {course.x, -course.y};
    case Way::From::OpenSide:
    case Way::From::Fixed:
        break;
    }
    return unitOf(directionOf(way, deed));
}

} // namespace

Point exactDirectionOf(const Way& way, const Deed& deed) {
    const Point direction = unslanted(way, deed);
    return way.slant == 0 ? direction : unitOf(turnedBy(direction, unitAt(fixedOf(way.slant))));
}

Point exactCourseOf(const Thing& thing, const Scene& scene) {
    const Drive* drive = driveOf(thing, scene);
    const Point course = drive ? drive->exactCourse() : Point{};
    return course.isZero() ? thing.bearing() : course;
}

} // namespace understudy
