// The verbs that put things somewhere, make them, change them and take them away.
#include "core/actions/places.h"
#include "core/engine/links.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

void restoreStartingBehaviour(const Deed& deed) {
    Object& object = deed.object();
    object.drive.stop();
    object.facing = {};
    object.slant = object.isPiece() ? object.slant : 0;
    const Rule* rule = deed.scene.rules().forStart(object.kind);
    const Event start{Cause::Start, object.thing()};
    const Outcome* outcome = rule ? chooseOutcome(*rule, start, deed.scene) : nullptr;
    if (!outcome)
        return;
    Performance performance{deed.scene, start};
    for (const Action& action : *outcome) {
        const Aspect aspect = action.verb->aspect;
        if (action.role.who == Role::Who::Mover && aspect >= Aspect::Course && aspect <= Aspect::Impulse)
            perform(action, performance);
    }
}

/// Arriving takes the place of a hop: it is seen there before it moves on.
void arrive(Object& object, bool wraps, const Rulebook& rules) {
    Drive& drive = object.drive;
    if (wraps && !drive.nextHop().isZero())
        drive.finishHop();
    else if (rules.kind(object.kind).milliCellsPerSecond > 0)
        drive.hopWait = hopTime;
    drive.hop = {};
}

/// It keeps its orders, and loses its momentum and all that it was up against.
void halt(Object& object, const Rulebook& rules) {
    Flight& flight = object.drive.flight.edit();
    flight = {.course = flight.course,
              .spin = rules.kind(object.kind).isTurnedByPhysics() ? 0 : flight.spin,
              .route = flight.route,
              .restless = flight.restless};
}

/// Notes a new thing that is close beside what made it. One off the grid has come from the middle of that.
void noteIfThrown(Thing thing, const Thing& maker, Scene& scene) {
    const Rulebook& rules = scene.rules();
    const Fixed gap = gapOf(hullOf(thing, rules), hullOf(maker, rules)).width;
    const bool isExact = isOffGrid(thing, rules);
    if (isExact)
        thing.position = thing.position + maker.centre() - thing.centre();
    if (isExact ? gap < fixedOne : gapBetween(thing.area(), maker.area()) == 1)
        scene.note({Aftermath::What::Thrown, thing});
}

void doPlace(const Deed& deed) {
    const auto& place = deed.value<Place>(0);
    const std::optional<Point> target = positionOf(place, deed, {deed.actor.size, deed.actor.home});
    if (!target)
        return;
    const bool wraps = place.from == Place::From::RoundTheEdge || place.from == Place::From::FarSide;
    Object& object = deed.object();
    const Thing before = deed.performance.moved.emplace_back(object.thing());
    deed.scene.note({wraps ? Aftermath::What::Carried : Aftermath::What::Placed, before});
    deed.scene.move(object, *target);
    followMove(deed.scene, before);

    if (!isOffGrid(object, deed.scene.rules()))
        arrive(object, wraps, deed.scene.rules());
    else if (!wraps && object.drive.flight)
        halt(object, deed.scene.rules());
    if (!wraps)
        object.drive.dropErrand();
    if (place.from == Place::From::Home)
        restoreStartingBehaviour(deed);
}

void doSpawn(const Deed& deed) {
    const KindId kind = deed.value<KindId>(0);
    const auto& place = deed.value<Place>(1);
    const Size size = deed.scene.rules().kind(kind).size;
    const std::optional<Point> at = positionOf(place, deed, {size, deed.scene.world().startOf(kind)});
    if (!at || !deed.scene.world().area().overlaps({at->cell(), size}))
        return;
    const Thing thing = deed.scene.add(kind, *at);
    deed.performance.added.back().push_back(thing);
    if (!thing.exists() || (place.from != Place::From::Ahead && place.from != Place::From::Self))
        return;
    // It comes from the actor, and faces as that does. But two things that touch are in one place, and it
    // must not matter which of them the rule names.
    const bool fromBoth = deed.event.cause == Cause::Touch && (deed.action.role.who == Role::Who::Mover ||
                                                               deed.action.role.who == Role::Who::Other);
    const Rulebook& rules = deed.scene.rules();
    Object& object = *deed.scene.wake(thing);
    object.facing = turnedTo(fromBoth ? Cell{} : deed.actor.facing, {1, 0});
    if (!fromBoth && deed.actor.slant != 0)
        turnToFace(object, deed.actor.bearing(), rules);
    if (deed.action.role.who != Role::Who::Added)
        noteIfThrown(thing, deed.actor, deed.scene);
}

void doRemove(const Deed& deed) {
    // Patterns clear cells all the time, as in Life, where a pop for each would hide the board.
    if (Feedback* feedback = deed.scene.feedback(); feedback != nullptr &&
                                                    feedback->gone.size() < Feedback::mostGone &&
                                                    deed.event.cause != Cause::Pattern)
        feedback->gone.push_back(deed.actor);
    deed.scene.remove(deed.object());
}

} // namespace

const Verb verbs::place{.name = "place",
                        .aspect = Aspect::Position,
                        .declared = {{{"at", ParameterType::Move}}},
                        .sentence = "{0} {1}",
                        .effect = doPlace};

const Verb verbs::spawn{.name = "spawn",
                        .aspect = Aspect::Arrival,
                        .needs = Verb::Needs::Either,
                        .declared = {{{"kind", ParameterType::Kind}, {"at", ParameterType::Site}}},
                        .sentence = "a new {1} appears {2}",
                        .effect = doSpawn};

const Verb verbs::remove{
    .name = "delete", .aspect = Aspect::Removal, .sentence = "{0} disappears", .effect = doRemove};

const Verb verbs::changeBack{
    .name = "change-back",
    .aspect = Aspect::Identity,
    .sentence = "{0} changes back to what it was",
    .effect = [](const Deed& deed) { deed.scene.become(deed.object(), deed.actor.formerKind); }};

const Verb verbs::become{
    .name = "become",
    .aspect = Aspect::Identity,
    .rank = 1,
    .declared = {{{"kind", ParameterType::Kind}}},
    .sentence = "{0} turns into the {1}",
    .effect = [](const Deed& deed) { deed.scene.become(deed.object(), deed.value<KindId>(0)); }};

} // namespace understudy
