#pragma once

#include "core/actions/verb.h"
#include "core/engine/scene.h"

namespace understudy {

/// One outcome being played, for one event.
struct Performance {
    Scene& scene;
    const Event& event;
    /// What each of its spawns has made so far.
    std::vector<std::vector<Thing>> added;
    /// The mover may go through what blocked it.
    bool passes = false;
    /// For each group that a role wants any one of, the one that chance has picked.
    std::vector<std::pair<Group, Thing>> picked;
    /// What it has put somewhere, as that was before, so that two things can swap.
    std::vector<Thing> moved;
};

/// One action on one thing: what a verb's effect is given.
struct Deed {
    Performance& performance;
    Scene& scene;
    const Event& event;
    const Action& action;
    /// As it is now. It does not exist for an action on the game.
    Thing actor;

    template <typename T> const T& value(std::size_t parameter) const {
        return std::get<T>(action.values[parameter]);
    }
    /// The actor, awake. Valid until the scene next wakes or adds something.
    Object& object() const { return *scene.wake(actor); }
};

/// One of the case's outcomes. It may draw on the world's chance.
const Outcome* pickOutcome(const Case& branch, Scene& scene);

/// The outcome of the first case that holds; null if none does. It may draw on the world's chance.
const Outcome* chooseOutcome(const Rule& rule, const Event& event, Scene& scene);

/// The things that fill a role, by position. Some may have been deleted.
std::vector<Thing> actorsOf(const Role& role, Performance& performance);

/// Does the action to everything in its role.
void perform(const Action& action, Performance& performance);
/// Does the action to one thing, if that still exists.
void performOn(const Thing& seen, const Action& action, Performance& performance);

/// A contact as the other of the two sees it.
Event swapped(const Event& event, const Scene& scene);

/// The direction that a way comes to, for the deed's actor; zero if there is none.
Cell directionOf(const Way& way, const Deed& deed);

/// The same as a unit vector, for an actor that is off the grid.
Point exactDirectionOf(const Way& way, const Deed& deed);

/// The way that a thing is going or, at rest, facing.
Cell courseOf(const Thing& thing, const Scene& scene);
Point exactCourseOf(const Thing& thing, const Scene& scene);

} // namespace understudy
