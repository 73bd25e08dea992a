#include "core/actions/perform.h"

#include "core/actions/conditions.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

std::vector<Thing> neighboursIn(const Role& role, const Performance& performance) {
    const Scene& scene = performance.scene;
    std::vector<Thing> things;
    for (const Thing& anchor :
         role.anchor == Group{} ? std::vector{performance.event.mover} : scene.all(role.anchor))
        scene.forEachIn(
            {anchor.cell() + (role.turns ? turnedTo(anchor.facing, role.offset) : role.offset), {}},
            [&](const Thing& thing) {
                if (thing.id != anchor.id && scene.rules().covers(role.group, thing.kind))
                    addOnce(things, thing);
            });
    std::sort(things.begin(), things.end(), comesBefore);
    return things;
}

std::vector<Thing> anyOneOf(Group group, Performance& performance) {
    if (const auto* known = findIf(performance.picked, [&](const auto& pick) { return pick.first == group; }))
        return {known->second};
    const std::vector<Thing> things = performance.scene.all(group);
    if (things.empty())
        return {};
    return {performance.picked.emplace_back(group, things[performance.scene.draw(things.size())]).second};
}

} // namespace

const Outcome* pickOutcome(const Case& branch, Scene& scene) {
    return &branch.outcomes[branch.outcomes.size() > 1 ? scene.draw(branch.outcomes.size()) : 0];
}

const Outcome* chooseOutcome(const Rule& rule, const Event& event, Scene& scene) {
    const Case* branch = caseFor(rule, {event, scene});
    return branch ? pickOutcome(*branch, scene) : nullptr;
}

std::vector<Thing> actorsOf(const Role& role, Performance& performance) {
    const Scene& scene = performance.scene;
    const Event& event = performance.event;
    switch (role.who) {
    case Role::Who::Game:
        break;
    case Role::Who::Mover:
        return {event.mover};
    case Role::Who::Other:
        return {event.other};
    case Role::Who::All:
        return scene.all(role.group);
    case Role::Who::Added:
        if (const auto spawn = static_cast<std::size_t>(role.spawn); spawn < performance.added.size())
            return performance.added[spawn];
        break;
    case Role::Who::Neighbour:
        return neighboursIn(role, performance);
    case Role::Who::One:
        return anyOneOf(role.group, performance);
    }
    return {};
}

void perform(const Action& action, Performance& performance) {
    if (action.verb->aspect == Aspect::Arrival)
        performance.added.emplace_back();
    // A kind's pace is for those to come as well, so it is changed once, and not in each thing.
    const bool onKind = action.verb->aspect == Aspect::Pace && action.role.who == Role::Who::All;
    switch (onKind ? Role::Who::Game : action.role.who) {
    case Role::Who::Game:
        performance.scene.spend(1);
        action.verb->effect({performance, performance.scene, performance.event, action, {}});
        break;
    // The commonest roles need no list on the heap.
    case Role::Who::All:
        for (const Thing& thing : performance.scene.lineUp(action.role.group))
            performOn(thing, action, performance);
        break;
    case Role::Who::Mover:
        performOn(performance.event.mover, action, performance);
        break;
    case Role::Who::Other:
        performOn(performance.event.other, action, performance);
        break;
    default:
        for (const Thing& thing : actorsOf(action.role, performance))
            performOn(thing, action, performance);
    }
}

void performOn(const Thing& seen, const Action& action, Performance& performance) {
    Scene& scene = performance.scene;
    scene.spend(1);
    if (scene.isOverBudget())
        return;
    // Something can still appear where the last of a kind has just gone.
    const Thing* actor = scene.find(seen);
    if (actor != nullptr && action.verb->suits != Verb::Suits::Anything &&
        (actor->isPiece() || !action.verb->worksOn(scene.rules().kind(actor->kind).motion)))
        return;
    if (actor || (seen.exists() && action.verb->aspect == Aspect::Arrival))
        action.verb->effect({performance, scene, performance.event, action, actor ? *actor : seen});
}

Cell courseOf(const Thing& thing, const Scene& scene) {
    const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
    const Cell course = slot ? scene.world().awake[*slot].drive.course() : Cell{};
    return course.isZero() ? thing.facing : course;
}

Event swapped(const Event& event, const Scene& scene) {
    const bool exact = !event.normal.isZero();
    return {.cause = event.cause,
            .mover = event.other,
            .other = event.mover,
            .direction = courseOf(event.other, scene),
            .side = -event.side,
            .allSides = -event.allSides,
            .course = exact ? exactCourseOf(event.other, scene) : Point{},
            .normal = -event.normal};
}

} // namespace understudy
