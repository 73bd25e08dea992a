// The verbs that move a thing smoothly: by held keys, by the pointer, at a target, or along a curve.
#include "core/actions/perform.h"
#include "core/engine/gravity.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

bool isByKey(const Deed& deed) { return deed.event.cause == Cause::Press; }

/// Held keys are played newest first, and on each axis the first to speak has its way.
void doSteer(const Deed& deed) {
    const Way& way = deed.value<Way>(0);
    const Point direction = exactDirectionOf(way, deed);
    Object& object = deed.object();
    Point& steer = object.drive.flight.edit().controls.steer;
    steer = {steer.x != 0 ? steer.x : direction.x, steer.y != 0 ? steer.y : direction.y};
    // What goes forward or back keeps facing as it did.
    if (way.from == Way::From::Fixed)
        turnToFace(object, {steer.x, deed.scene.rules().kind(object.kind).falls() ? 0 : steer.y},
                   deed.scene.rules());
}

void doSpin(const Deed& deed) {
    Flight& flight = deed.object().drive.flight.edit();
    if (!isByKey(deed))
        flight.spin = fixedOf(deed.value<int>(0));
    else if (flight.controls.turn == 0)
        flight.controls.turn = deed.value<int>(0);
}

void doThrust(const Deed& deed) {
    Object& object = deed.object();
    Flight& flight = object.drive.flight.edit();
    const Fixed top = topSpeedOf(object, deed.scene);
    if (isByKey(deed))
        flight.controls.thrusts = true;
    else
        flight.velocity = cappedAt(flight.velocity + scaled(object.bearing(), top), top);
}

void doAim(const Deed& deed) {
    const Thing target = deed.scene.nearest(deed.value<Role>(0).group, deed.actor);
    const Point direction = target.exists() ? unitOf(target.centre() - deed.actor.centre()) : Point{};
    Object& object = deed.object();
    turnToFace(object, direction, deed.scene.rules());
    object.drive.stop();
    // With nothing to aim at, a shot still flies.
    const Point way = direction.isZero() ? object.bearing() : direction;
    if (deed.scene.rules().kind(object.kind).falls())
        object.drive.flight.edit().velocity = scaled(way, topSpeedOf(object, deed.scene));
    else
        object.drive.headAlong(way);
}

void doFollow(const Deed& deed) {
    constexpr std::array pursuits{Pursuit::Pointer, Pursuit::PointerAcross, Pursuit::PointerUpDown};
    Drive& drive = deed.object().drive;
    drive.stop();
    drive.pursuit = pursuits.at(static_cast<std::size_t>(deed.value<int>(0)));
}

void doGlide(const Deed& deed) {
    Drive& drive = deed.object().drive;
    drive.dropErrand();
    drive.flight.edit().errand = {deed.value<Shared<Curve>>(0)};
}

void doLoop(const Deed& deed) {
    Drive& drive = deed.object().drive;
    drive.stop();
    drive.flight.edit().route = {deed.value<Shared<Curve>>(0)};
}

} // namespace

const Verb verbs::steer{.name = "steer",
                        .aspect = Aspect::Errand,
                        .declared = {{{"way", ParameterType::Stride}}},
                        .sentence = "{0} moves {1} while the key is held",
                        .effect = doSteer,
                        .suits = Verb::Suits::OffGrid,
                        .whileHeld = true};

const Verb verbs::spin{.name = "spin",
                       .aspect = Aspect::Facing,
                       .rank = 1,
                       .declared = {{{"rate", ParameterType::Spin}}},
                       .sentence = "{0} spins {1}",
                       .effect = doSpin,
                       .suits = Verb::Suits::OffGrid,
                       .whileHeld = true};

const Verb verbs::thrust{.name = "thrust",
                         .aspect = Aspect::Errand,
                         .sentence = "{0} thrusts the way it faces",
                         .effect = doThrust,
                         .suits = Verb::Suits::OffGrid,
                         .whileHeld = true};

const Verb verbs::aim{.name = "aim",
                      .aspect = Aspect::Course,
                      .declared = {{{"at", ParameterType::Quarry}}},
                      .sentence = "{0} sets off toward {1}",
                      .effect = doAim,
                      .suits = Verb::Suits::OffGrid};

const Verb verbs::follow{.name = "follow",
                         .aspect = Aspect::Link,
                         .declared = {{{"axes", ParameterType::Axes}}},
                         .sentence = "{0} follows the pointer{1}",
                         .effect = doFollow};

const Verb verbs::glide{.name = "glide",
                        .aspect = Aspect::Errand,
                        .rank = 1,
                        .declared = {{{"curve", ParameterType::Curve}}},
                        .sentence = "{0} glides along {1}",
                        .effect = doGlide,
                        .suits = Verb::Suits::OffGrid};

const Verb verbs::loop{.name = "loop",
                       .aspect = Aspect::Course,
                       .rank = 2,
                       .declared = {{{"curve", ParameterType::Curve}}},
                       .sentence = "{0} glides along {1}, again and again",
                       .effect = doLoop,
                       .suits = Verb::Suits::OffGrid};

} // namespace understudy
