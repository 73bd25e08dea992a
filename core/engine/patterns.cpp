#include "core/engine/patterns.h"

#include "core/actions/conditions.h"
#include "core/actions/perform.h"
#include "core/engine/consequences.h"
#include "core/engine/obstacles.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

using Drifters = SmallVector<std::pair<Thing, Cell>, 4>;

bool sendsMover(const Outcome& outcome) {
    return anyOf(outcome, [](const Action& action) {
        return action.role.who == Role::Who::Mover && action.verb->aspect == Aspect::Errand;
    });
}

/// A path, such as a jump, is walked to its end first.
bool isReady(const Drive& drive) { return drive.hopWait <= 0 && !drive.errand.path; }

bool isOnTheMove(const Drive& drive) {
    return !drive.hop.isZero() || (drive.retryWait <= 0 && (drive.hasErrand() || drive.movesByItself()));
}

/// Lets a tick pass for each kind that has patterns, and returns those that are due.
SmallVector<KindId, 8> dueKinds(Scene& scene) {
    SmallVector<KindId, 8> due;
    for (const KindId kind : scene.rules().pacers()) {
        const int speed = scene.rules().speedOf(kind, scene.world());
        int& wait = scene.world().stateFor(kind).patternWait;
        wait -= wait > 0 ? speed : 0;
        if (wait > 0 || speed == 0)
            continue;
        wait = std::max(0, wait + hopTime);
        due.push_back(kind);
    }
    return due;
}

FewThings thingsOnTheMove(Group group, const Scene& scene) {
    FewThings things;
    for (const Object& object : scene.world().awake)
        if (isReady(object.drive) && scene.rules().covers(group, object.kind) && isOnTheMove(object.drive))
            things.push_back(object.thing());
    sortIfSeveral(things, comesBefore);
    return things;
}

void judge(const Event& event, const Rule& rule, bool due, Scene& scene,
           std::vector<Referee::Verdict>& found) {
    if (event.mover.exists() && (event.mover.dormant || scene.rules().forPattern(event.mover.kind) != &rule))
        return;
    const Case* branch = caseFor(rule, {event, scene});
    if (!branch)
        return;
    const std::optional<Scene::Slot> slot = scene.slotOf(event.mover.id);
    const bool ready = !slot || isReady(scene.world().awake[*slot].drive);
    if (anyOf(branch->outcomes, sendsMover) ? !ready : !due)
        return;
    if (const Outcome* outcome = pickOutcome(*branch, scene); !outcome->empty())
        found.push_back({event, &rule, outcome});
}

void look(const Rule& rule, bool due, Scene& scene, std::vector<Referee::Verdict>& found) {
    const Group subject = rule.trigger.subject;
    if (subject != Group{})
        for (const Thing& thing : due ? scene.lineUp(subject) : thingsOnTheMove(subject, scene))
            judge({Cause::Pattern, thing}, rule, due, scene, found);
    else if (due)
        for (const Event& event : patternEvents(rule.trigger, scene))
            judge(event, rule, due, scene, found);
}

/// Those that a pattern has been moving, and the way; it is for the pattern to take them up again.
Drifters takeDrifters(Scene& scene) {
    Drifters drifters;
    for (Object& object : scene.world().awake)
        if (!object.drive.drift.isZero() && isReady(object.drive))
            drifters.push_back({object.thing(), std::exchange(object.drive.drift, {})});
    sortIfSeveral(drifters, [](const auto& a, const auto& b) { return comesBefore(a.first, b.first); });
    return drifters;
}

/// A thing that a pattern has stopped moving runs into what it has landed on.
void land(Referee& referee, const Thing& thing, Cell way) {
    const Scene& scene = referee.scene();
    const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
    if (!slot || !scene.world().awake[*slot].drive.drift.isZero())
        return;
    for (const Obstacle& obstacle : obstaclesTo(scene, thing, way)) {
        const Thing& other = obstacle.thing;
        if (scene.find(other) == nullptr || scene.find(thing) == nullptr)
            continue;
        const bool matters = scene.rules().traits(other.kind).steered;
        referee.raise({Cause::Blocked, thing, other, {}, way, obstacle.side, obstacle.side},
                      matters ? Asks::Yes : Asks::No);
    }
}

} // namespace

std::vector<Event> patternEvents(const Trigger& trigger, const Scene& scene) {
    std::vector<Event> events;
    if (trigger.subject != Group{}) {
        for (const Thing& thing : scene.all(trigger.subject))
            events.push_back({Cause::Pattern, thing});
        return events;
    }
    std::vector<Cell> cells;
    for (const Thing& thing : scene.all(trigger.other))
        for (const Cell way : eightWays)
            cells.push_back(thing.cell() + way);
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    for (const Cell cell : cells)
        if (isFree({cell, {}}, scene))
            events.push_back({.cause = Cause::Pattern, .group = trigger.other, .cell = cell});
    return events;
}

void playPatterns(Referee& referee) {
    Scene& scene = referee.scene();
    const std::vector<const Rule*>& rules = scene.rules().all(Cause::Pattern);
    if (referee.halted())
        return;
    const SmallVector<KindId, 8> due = dueKinds(scene);
    std::vector<Referee::Verdict> found;
    for (const Rule* rule : rules)
        look(*rule, contains(due, scene.rules().pacerOf(rule->trigger)), scene, found);

    const Drifters drifters = takeDrifters(scene);
    referee.raiseTogether(found);
    for (const Referee::Verdict& verdict : found)
        if (const std::optional<Scene::Slot> slot = scene.slotOf(verdict.event.mover.id);
            slot && sendsMover(*verdict.outcome)) {
            Drive& drive = scene.world().awake[*slot].drive;
            drive.drift = drive.errand.path ? drive.errand.path->back() : drive.stride;
        }
    for (const std::pair<Thing, Cell>& drifter : drifters)
        land(referee, drifter.first, drifter.second);
    followUp(referee);
}

} // namespace understudy
