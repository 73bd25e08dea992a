#include "core/engine/motion/intent.h"

#include "core/engine/gravity.h"
#include "core/engine/motion/homing.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

/// From the journey's next hop to its end and, if it repeats, round to there again.
Tour tourOf(const Journey& journey, bool repeats) {
    const Path& path = *journey.path;
    Curve curve{Curve::Family::Corners};
    const std::size_t hops = repeats ? path.size() : path.size() - journey.next;
    curve.legs.reserve(hops);
    for (std::size_t hop = 0; hop < hops; ++hop)
        curve.legs.push_back(Point::of(path[(journey.next + hop) % path.size()]));
    return {Shared(std::move(curve))};
}

void takeUpHops(Drive& drive) {
    Flight& flight = drive.flight.edit();
    if (drive.stridesLeft > 0 && !drive.stride.isZero()) {
        const int cells = std::min(drive.stridesLeft, limits::dragCells);
        flight.errand = {
            Shared(Curve{.legs = {Point::of({drive.stride.x * cells, drive.stride.y * cells})}})};
    }
    drive.stridesLeft = 0;
    drive.stride = drive.wish = {};
    if (drive.errand.path)
        flight.errand = tourOf(std::exchange(drive.errand, {}), false);
    if (drive.route.path)
        flight.route = tourOf(std::exchange(drive.route, {}), true);
}

void turn(Object& object, const Scene& scene) {
    Flight& flight = object.drive.flight.edit();
    const int byKey = flight.controls.turn;
    if (scene.rules().kind(object.kind).isTurnedByPhysics()) {
        flight.spin = byKey != 0 ? fixedOf(byKey) : flight.spin;
        return;
    }
    const Fixed rate = byKey != 0 ? fixedOf(byKey) : flight.spin;
    if (rate == 0)
        return;
    const Fixed degrees = degreesOf(Point::of(object.facing)) + object.slant + (rate / ticksPerSecond);
    object.facing = nearestWay(unitAt(degrees));
    object.slant = withinHalfTurn(degrees - degreesOf(Point::of(object.facing)));
    // A key steers it, as a wheel does a car. A rock that spins by itself drifts straight on.
    if (byKey != 0 && !object.drive.heading.isZero())
        object.drive.headAlong(unitOf(turnedBy(object.drive.exactHeading(), unitAt(rate / ticksPerSecond))));
}

void thrust(Object& object, const Scene& scene) {
    constexpr int ticksToTopSpeed = 40;
    constexpr Fixed keptEachTick = fixedOne * 99 / 100;
    constexpr Fixed slowestDrift = fixedOne / 16;
    Flight& flight = object.drive.flight.edit();
    const Kind& kind = scene.rules().kind(object.kind);
    const Fixed top = topSpeedOf(object, scene);
    if (!flight.controls.thrusts) {
        if (kind.motion == Motion::Free && !flight.velocity.isZero())
            flight.velocity =
                lengthOf(flight.velocity) > slowestDrift ? scaled(flight.velocity, keptEachTick) : Point{};
    } else if (!kind.falls()) {
        flight.velocity = cappedAt(flight.velocity + scaled(object.bearing(), top / ticksToTopSpeed), top);
    } else if (along(flight.velocity, object.bearing()) < top) {
        flight.velocity = flight.velocity + scaled(object.bearing(), 2 * gravityOn(kind) / ticksPerSecond);
        flight.thrown = true;
    }
}

/// As far as it can go toward the pointer without leaving the board.
Point toPointer(const Object& object, const Scene& scene) {
    const std::optional<Point>& pointer = scene.world().pointer;
    if (!pointer)
        return {};
    const Hull hull = hullOf(object, scene.rules());
    const Size board = scene.world().area().size;
    const auto within = [](Fixed at, Fixed reach, int side) {
        return std::max(reach, std::min(at, fixedOf(side) - reach));
    };
    const Point way = Point{within(pointer->x, hull.reach().x, board.width),
                            within(pointer->y, hull.reach().y, board.height)} -
                      hull.centre;
    return {object.drive.pursuit == Pursuit::PointerUpDown ? 0 : way.x,
            object.drive.pursuit == Pursuit::PointerAcross ? 0 : way.y};
}

} // namespace

void formIntent(Object& object, Scene& scene) {
    takeUpHops(object.drive);
    turn(object, scene);
    thrust(object, scene);
    const Drive& drive = object.drive;
    if (drive.pursuit != Pursuit::None && !drive.followsPointer() && !drive.hasErrand() && drive.hopWait <= 0)
        home(object, scene);
}

Fixed strideOf(const Object& object, const Scene& scene) {
    return (topSpeedOf(object, scene) + (ticksPerSecond / 2)) / ticksPerSecond;
}

Point takeOwnMove(Object& object, Fixed share, const Scene& scene) {
    Flight& flight = object.drive.flight.edit();
    const Fixed cells = times(strideOf(object, scene), share);
    if (flight.errand.curve)
        return flight.errand.advance(cells, false);
    if (flight.route.curve)
        return flight.route.advance(cells, true);
    if (object.drive.followsPointer())
        return cappedAt(toPointer(object, scene), cells);
    return scaled(object.drive.exactHeading(), cells);
}

} // namespace understudy
