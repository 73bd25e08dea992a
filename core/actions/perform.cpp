#include "core/actions/perform.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

bool holds(const Test& test, const Event& event, const Scene& scene) {
    if (test.of == Test::Of::SideHit)
        return (dot(event.side, test.side) > 0) != test.negated;
    return (scene.count(test.counter, {}) >= test.value) != test.negated;
}

} // namespace

const Outcome* chooseOutcome(const Rule& rule, const Event& event, Scene& scene) {
    for (const Case& branch : rule.cases)
        if (allOf(branch.condition, [&](const Test& test) { return holds(test, event, scene); }))
            return &branch.outcomes[branch.outcomes.size() > 1 ? scene.draw(branch.outcomes.size()) : 0];
    return nullptr;
}

std::vector<Thing> actorsOf(const Role& role, const Performance& performance) {
    const Scene& scene = performance.scene;
    const Event& event = performance.event;
    std::vector<Thing> things;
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
        scene.forEachIn({event.mover.cell() + role.offset, {}}, [&](const Thing& thing) {
            if (thing.id != event.mover.id && scene.rules().covers(role.group, thing.kind))
                things.push_back(thing);
        });
        std::sort(things.begin(), things.end(), comesBefore);
        break;
    }
    return things;
}

void perform(const Action& action, Performance& performance) {
    if (action.verb->aspect == Aspect::Arrival)
        performance.added.emplace_back();
    switch (action.role.who) {
    case Role::Who::Game:
        performance.scene.spend(1);
        action.verb->effect({performance, performance.scene, performance.event, action, {}});
        break;
    // The two commonest roles need no list.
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
    if (actor || (seen.exists() && action.verb->aspect == Aspect::Arrival))
        action.verb->effect({performance, scene, performance.event, action, actor ? *actor : seen});
}

Cell courseOf(const Thing& thing, const Scene& scene) {
    const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
    const Cell course = slot ? scene.world().awake[*slot].drive.course() : Cell{};
    return course.isZero() ? thing.facing : course;
}

Event swapped(const Event& event, const Scene& scene) {
    return {.cause = event.cause,
            .mover = event.other,
            .other = event.mover,
            .direction = courseOf(event.other, scene),
            .side = -event.side,
            .allSides = -event.allSides};
}

} // namespace understudy
