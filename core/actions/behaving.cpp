// The verbs that give an object a bearing, a pace, something to pursue or something to go with.
#include "core/actions/perform.h"
#include "core/engine/links.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

void faceOffGrid(const Deed& deed) {
    const Point direction = exactDirectionOf(deed.value<Way>(0), deed);
    if (direction.isZero())
        return;
    Object& object = deed.object();
    turnToFace(object, direction, deed.scene.rules());
    if (!object.drive.heading.isZero())
        object.drive.headAlong(direction);
}

void doFace(const Deed& deed) {
    if (isOffGrid(deed.actor, deed.scene.rules())) {
        faceOffGrid(deed);
        return;
    }
    Deed turning = deed;
    turning.actor.facing = turnedTo(deed.actor.facing, {1, 0});
    const Cell direction = directionOf(deed.value<Way>(0), turning);
    if (direction.isZero())
        return;
    Object& object = deed.object();
    object.facing = direction;
    if (!object.drive.heading.isZero())
        object.drive.heading = direction;
}

void doHurry(const Deed& deed) {
    const auto hurry = [&](int& pace) {
        pace = std::clamp(pace + deed.value<int>(0), limits::slowestPace, limits::fastestPace);
    };
    if (deed.action.role.who != Role::Who::All) {
        hurry(deed.object().drive.pace);
        return;
    }
    for (const KindId kind : deed.scene.rules().game().membersOf(deed.action.role.group))
        hurry(deed.scene.world().stateFor(kind).pace);
}

/// An errand that is under way is finished first.
template <Pursuit Wanted> void doPursue(const Deed& deed) {
    Drive& drive = deed.object().drive;
    drive.route = {};
    if (drive.flight)
        drive.flight.edit().route = {};
    drive.heading = drive.wish = drive.travel = {};
    drive.pursuit = Wanted;
    drive.quarry = Wanted == Pursuit::Wander ? Group{} : deed.value<Role>(0).group;
}

template <bool Trails> void doAttach(const Deed& deed) {
    const Role& role = deed.value<Role>(0);
    const std::vector<Thing> leaders = role.who == Role::Who::All
                                           ? std::vector{deed.scene.nearest(role.group, deed.actor)}
                                           : actorsOf(role, deed.performance);
    if (!leaders.empty())
        attach(deed.scene, deed.actor, leaders.front(), Trails);
}

} // namespace

const Verb verbs::face{.name = "face",
                       .aspect = Aspect::Facing,
                       .declared = {{{"way", ParameterType::Facing}}},
                       .sentence = "{0} {1}",
                       .effect = doFace};

const Verb verbs::hurry{.name = "pace",
                        .aspect = Aspect::Pace,
                        .declared = {{{"percent", ParameterType::Percent}}},
                        .sentence = "{0} gets {1}",
                        .effect = doHurry};

const Verb verbs::chase{.name = "chase",
                        .aspect = Aspect::Course,
                        .declared = {{{"whom", ParameterType::Quarry}}},
                        .sentence = "{0} chases {1}",
                        .effect = doPursue<Pursuit::Chase>};

const Verb verbs::track{.name = "track",
                        .aspect = Aspect::Course,
                        .declared = {{{"whom", ParameterType::Quarry}}},
                        .sentence = "{0} chases {1}, moving only as that can",
                        .effect = doPursue<Pursuit::Track>};

const Verb verbs::flee{.name = "flee",
                       .aspect = Aspect::Course,
                       .declared = {{{"whom", ParameterType::Quarry}}},
                       .sentence = "{0} runs away from {1}",
                       .effect = doPursue<Pursuit::Flee>};

const Verb verbs::wander{.name = "wander",
                         .aspect = Aspect::Course,
                         .sentence = "{0} wanders about",
                         .effect = doPursue<Pursuit::Wander>};

const Verb verbs::ride{.name = "ride",
                       .aspect = Aspect::Link,
                       .declared = {{{"on", ParameterType::Leader}}},
                       .sentence = "{0} rides on {1}",
                       .effect = doAttach<false>};

const Verb verbs::trail{.name = "trail",
                        .aspect = Aspect::Link,
                        .declared = {{{"behind", ParameterType::Leader}}},
                        .sentence = "{0} trails behind {1}",
                        .effect = doAttach<true>};

} // namespace understudy
