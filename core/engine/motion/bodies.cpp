#include "core/engine/motion/bodies.h"

#include "core/engine/gravity.h"
#include "core/engine/links.h"
#include "core/engine/motion/body_events.h"
#include "core/engine/motion/grazes.h"
#include "core/engine/motion/islands.h"
#include "core/engine/motion/walls.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool isBuried(const Hull& hull, const Surroundings& around, const Rulebook& rules) {
    const Area middle{(hull.centre - Hull::of({}).half).cell(), {}};
    return anyOf(around.fixtures, [&](const Fixture& fixture) {
        return fixture.thing.area().overlaps(middle) && fixture.isBlock &&
               !rules.kind(fixture.thing.kind).oneWay;
    });
}

/// A mover that has a body pinned goes over it, as it would otherwise force it through the wall behind.
bool crushes(const Fixture& fixture, const Hull& hull) {
    return !fixture.move.isZero() &&
           gapOf(hull, fixture.hull).width < -std::min(hull.reach().x, hull.reach().y) / 4;
}

/// The shortest move that takes it clear, and upward for choice.
std::optional<Point> wayOut(const Hull& hull, const Scene& scene) {
    constexpr int stepsInCell = 4;
    constexpr int furthest = 8;
    const auto isRoom = [&](const Hull& there) {
        bool room = scene.world().area().contains(there.cells({}, -skin));
        forEachOverlapping(there, scene, [&](const Thing& other) {
            const Kind& kind = scene.rules().kind(other.kind);
            room = room && (!kind.solid || kind.oneWay || isBody(other, scene.rules()) ||
                            scene.rules().traits(other.kind).mobile);
        });
        return room;
    };
    for (int step = 1; step <= furthest * stepsInCell; ++step)
        for (const Cell way : fourWays)
            if (const Point move = scaled(Point::of(way), step * fixedOne / stepsInCell);
                isRoom(hull.moved(move)))
                return move;
    return std::nullopt;
}

/// What is thrown from inside something leaves it in peace. What is only put inside a wall is lifted out or,
/// with nowhere to go, stays stuck. Says whether it can move.
bool getClear(Object& body, Surroundings& around, Scene& scene) {
    const Rulebook& rules = scene.rules();
    const Hull hull = hullOf(body, rules);
    Flight& flight = body.drive.flight.edit();
    const auto lookAgain = [&] { survey(around, body, std::exchange(around.reach, 0), scene); };
    const bool isSent = flight.thrown || (!rules.kind(body.kind).falls() && !body.drive.heading.isZero());
    if (!std::exchange(flight.underWay, true) && isSent) {
        for (const Thing& other : around.things)
            if (collide(body, other, rules) && gapOf(hull, hullOf(other, rules)).width < -sinkage)
                addOnce(flight.passing, other.id);
        std::sort(flight.passing.begin(), flight.passing.end());
        lookAgain();
    }
    if (const Fixture* press =
            findIf(around.fixtures, [&](const Fixture& each) { return crushes(each, hull); })) {
        flight.passing.push_back(press->thing.id);
        lookAgain();
    }
    if (!isBuried(hull, around, rules))
        return true;
    flight.velocity = {};
    scene.spend(1);
    const std::optional<Point> move = wayOut(hull, scene);
    if (move) {
        scene.shift(body, body.position + *move);
        flight.moved = {};
        lookAgain();
    }
    return move.has_value();
}

physics::Body setOff(Stride& stride, Scene& scene) {
    Object& body = scene.world().awake[stride.slot];
    const bool canMove = getClear(body, stride.around, scene);
    if (canMove)
        stride.propulsion = propel(body, stride.around, scene);
    stride.before = body.thing();
    stride.velocity = body.drive.flight->velocity;
    physics::Body made = physicalBodyOf(body, stride.propulsion, scene.rules());
    made.swift = made.swift && !stride.isJammed;
    if (canMove)
        made.walls = wallsRound(body, stride.around, scene);
    else
        stride.contacts.push_back(
            {findIf(stride.around.fixtures, std::mem_fn(&Fixture::isBlock))->thing, {0, fixedOne}});
    return made;
}

void arrive(Stride& stride, physics::Body& stepped, Scene& scene) {
    Object& body = scene.world().awake[stride.slot];
    Flight& flight = body.drive.flight.edit();
    const Point move = stepped.hull.centre - body.centre();
    if (!move.isZero())
        scene.shift(body, body.position + move);
    flight.velocity = cappedAt(stepped.velocity, topBodySpeed);
    if (stride.propulsion.arrives)
        flight.velocity = {flight.carried,
                           stride.velocity.y > 0 && flight.airTicks > 0 ? flight.velocity.y : 0};
    flight.pushes = std::move(stepped.pushes);
    flight.airTicks = std::min(flight.airTicks + 1, Flight::longInTheAir);
    if (stepped.turns) {
        body.slant = stepped.degrees;
        // A key turns it only for as long as it is held.
        stepped.spin = flight.controls.turn != 0 ? 0 : stepped.spin;
        flight.spin =
            std::clamp(stepped.spin, -fixedOf(limits::degreesPerSecond), fixedOf(limits::degreesPerSecond));
    }
    stride.after = body.thing();
}

void noteContact(Stride& stride, const Contact& contact, Scene& scene) {
    stride.contacts.push_back(contact);
    if (!isFloor(contact.normal))
        return;
    Flight& flight = scene.world().awake[stride.slot].drive.flight.edit();
    flight.airTicks = flight.jumps = 0;
    flight.thrown = false;
}

void noteMeeting(const physics::Meeting& meeting, std::span<Stride> strides, Scene& scene) {
    Stride& stride = strides[meeting.body];
    if (!meeting.isWall) {
        noteContact(stride, {strides[meeting.other].after, meeting.normal, meeting.other}, scene);
        noteContact(strides[meeting.other], {stride.after, -meeting.normal, meeting.body}, scene);
        return;
    }
    for (const Thing& thing :
         thingsAt(stride.around.sources[meeting.other], hullOf(stride.after, scene.rules()), stride.around))
        noteContact(stride, {thing, meeting.normal}, scene);
}

} // namespace

void moveBodies(Referee& referee) {
    Scene& scene = referee.scene();
    std::vector<Stride> strides = gatherBodies(scene);
    referee.checkBudget();
    if (strides.empty() || referee.halted())
        return;
    std::vector<physics::Body> bodies;
    bodies.reserve(strides.size());
    for (Stride& stride : strides)
        bodies.push_back(setOff(stride, scene));

    const std::vector<physics::Meeting> meetings = physics::step(bodies);
    for (std::size_t index = 0; index < strides.size(); ++index)
        arrive(strides[index], bodies[index], scene);
    for (const physics::Meeting& meeting : meetings)
        noteMeeting(meeting, strides, scene);
    for (const Stride& stride : strides) {
        prunePassing(scene.world().awake[stride.slot], stride.around.things, scene.rules());
        followMove(scene, stride.before);
    }
    raiseBodyEvents(referee, strides);
    restBodies(referee, strides);
}

} // namespace understudy
