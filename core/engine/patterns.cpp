#include "core/engine/patterns.h"

#include "core/actions/conditions.h"
#include "core/actions/perform.h"
#include "core/engine/consequences.h"
#include "core/engine/obstacles.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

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

KindId pacerOf(const Trigger& trigger, const Game& game) {
    return game.membersOf(trigger.subject != Group{} ? trigger.subject : trigger.other).front();
}

/// Lets a tick pass for each kind that has patterns, and returns those that are due.
std::vector<KindId> dueKinds(Scene& scene) {
    std::vector<KindId> kinds;
    for (const Rule* rule : scene.rules().all(Cause::Pattern))
        addOnce(kinds, pacerOf(rule->trigger, scene.rules().game()));
    std::erase_if(kinds, [&](KindId kind) {
        const int speed = scene.rules().kind(kind).milliCellsPerSecond * scene.world().tempoOf(kind) / 100;
        int& wait = scene.world().stateFor(kind).patternWait;
        wait -= wait > 0 ? speed : 0;
        if (wait > 0 || speed == 0)
            return true;
        wait = std::max(0, wait + hopTime);
        return false;
    });
    return kinds;
}

std::vector<Event> eventsOnTheMove(const Trigger& trigger, const Scene& scene) {
    std::vector<Event> events;
    for (const Object& object : scene.world().awake)
        if (isReady(object.drive) && isOnTheMove(object.drive) &&
            scene.rules().covers(trigger.subject, object.kind))
            events.push_back({Cause::Pattern, object.thing()});
    std::sort(events.begin(), events.end(),
              [](const Event& a, const Event& b) { return comesBefore(a.mover, b.mover); });
    return events;
}

void look(const Rule& rule, bool due, Scene& scene, std::vector<Referee::Verdict>& found) {
    for (Event& event : due ? patternEvents(rule.trigger, scene) : eventsOnTheMove(rule.trigger, scene)) {
        if (event.mover.exists() &&
            (event.mover.dormant || scene.rules().forPattern(event.mover.kind) != &rule))
            continue;
        const Case* branch = caseFor(rule, {event, scene});
        if (!branch)
            continue;
        const std::optional<Scene::Slot> slot = scene.slotOf(event.mover.id);
        const bool ready = !slot || isReady(scene.world().awake[*slot].drive);
        if (anyOf(branch->outcomes, sendsMover) ? !ready : !due)
            continue;
        if (const Outcome* outcome = pickOutcome(*branch, scene); !outcome->empty())
            found.push_back({std::move(event), &rule, outcome});
    }
}

/// Those that a pattern has been moving, and the way; it is for the pattern to take them up again.
std::vector<std::pair<Thing, Cell>> takeDrifters(Scene& scene) {
    std::vector<std::pair<Thing, Cell>> drifters;
    for (Object& object : scene.world().awake)
        if (!object.drive.drift.isZero() && isReady(object.drive))
            drifters.emplace_back(object.thing(), std::exchange(object.drive.drift, {}));
    std::sort(drifters.begin(), drifters.end(),
              [](const auto& a, const auto& b) { return comesBefore(a.first, b.first); });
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
    if (rules.empty() || referee.halted())
        return;
    const std::vector<KindId> due = dueKinds(scene);
    std::vector<Referee::Verdict> found;
    for (const Rule* rule : rules)
        look(*rule, contains(due, pacerOf(rule->trigger, scene.rules().game())), scene, found);

    const std::vector<std::pair<Thing, Cell>> drifters = takeDrifters(scene);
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
