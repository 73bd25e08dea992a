#include "learning/rules/rehearsal.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr Fit exactIf(bool holds) { return holds ? Fit::Exact : Fit::No; }

Fit fitOfCells(Cell got, Cell wanted) {
    const int apart = std::max(std::abs(got.x - wanted.x), std::abs(got.y - wanted.y));
    return apart == 1 ? Fit::Close : exactIf(apart == 0);
}

Fit fitOfCourse(const Drive& drive, const Aim& aim) {
    if (aim.path.empty())
        return exactIf(!drive.movesByItself() && !drive.hasErrand());
    if (drive.route.path)
        return exactIf(*drive.route.path == aim.path && drive.route.next == 0);
    return aim.direction.isZero() || drive.heading.isZero() ? Fit::No
                                                            : fitOfCells(drive.heading, aim.direction);
}

Fit fitOfErrand(const Drive& drive, const Aim& aim) {
    if (drive.errand.path)
        return exactIf(*drive.errand.path == aim.path && drive.errand.next == 0);
    if (drive.stridesLeft == 0 || drive.stride != aim.direction)
        return Fit::No;
    return std::cmp_equal(drive.stridesLeft, aim.path.size()) ? Fit::Exact : Fit::Close;
}

const Thing* arrivalFor(const Aim& aim, const std::vector<Thing>& added) {
    return findIf(added, [&](const Thing& thing) { return thing.exists() && thing.cell() == aim.cell; });
}

/// Of a whole kind, only the one that was shown needs to be tried.
void performFor(const Aim& aim, const Action& action, Performance& performance) {
    if (action.role.who == Role::Who::All && aim.aspect != Aspect::Arrival)
        performOn(aim.object, action, performance);
    else
        perform(action, performance);
}

} // namespace

Event Rehearsal::eventFor(const Aim& aim) const {
    Event event = lesson_.event;
    // Each of a kind starts by itself.
    if (event.cause == Cause::Start && event.mover.exists() && aim.object.exists() && !aim.isAdded &&
        aim.object.kind == event.mover.kind)
        event.mover = aim.object;
    return event;
}

Thing Rehearsal::actorFor(const Aim& aim) const {
    const auto* standIn = findIf(standIns_, [&](const auto& pair) { return pair.first == aim.object.id; });
    return standIn ? standIn->second : aim.object;
}

int Rehearsal::countFor(const Aim& aim) const {
    return take_.world.count(lesson_.rules.game().counters, aim.count.counter, actorFor(aim).id);
}

Fit Rehearsal::judge(const Aim& aim, const Performance& performance) const {
    Scene& scene = performance.scene;
    const Object* object = aim.aspect == Aspect::Arrival ? nullptr : scene.wake(actorFor(aim));
    switch (aim.aspect) {
    case Aspect::Arrival:
        return exactIf(arrivalFor(aim, performance.added.back()) != nullptr);
    case Aspect::Tally: {
        const std::int64_t base = aim.count.mode == gesture::Count::Mode::By ? countFor(aim) : 0;
        return exactIf(
            scene.count(aim.count.counter, actorFor(aim)) ==
            std::clamp<std::int64_t>(base + aim.count.amount, -limits::counterValue, limits::counterValue));
    }
    case Aspect::Identity:
        return exactIf(object != nullptr && object->kind == aim.kind);
    case Aspect::Position:
        return object ? fitOfCells(object->cell(), aim.cell) : Fit::No;
    case Aspect::Course:
        return object ? fitOfCourse(object->drive, aim) : Fit::No;
    case Aspect::Errand:
        return object ? fitOfErrand(object->drive, aim) : Fit::No;
    case Aspect::Passage:
        return exactIf(performance.passes);
    case Aspect::Removal:
        return exactIf(object == nullptr);
    case Aspect::Ending:
        break;
    }
    return exactIf(scene.world().standing == aim.standing);
}

Fit Rehearsal::tryOnce(const Action& action, const Aim& aim, const Event& event,
                       std::uint64_t& chance) const {
    World world = take_.world;
    world.chance = chance;
    Scene scene(world, lesson_.rules);
    Performance performance{scene, event, take_.added};
    performFor(aim, action, performance);
    chance = world.chance;
    return judge(aim, performance);
}

Fit Rehearsal::tryOut(const Action& action, const Aim& aim) const {
    // An action that draws on chance fits if some draw does.
    constexpr int draws = 16;
    Event event = eventFor(aim);
    std::uint64_t chance = take_.world.chance;
    Fit best = tryOnce(action, aim, event, chance);
    for (int draw = 1; draw < draws && chance != take_.world.chance && best != Fit::Exact; ++draw)
        best = std::max(best, tryOnce(action, aim, event, chance));
    // A hop that met two things is asked about one, but the maker may well show the bounce off both.
    if (event.side != event.allSides && aim.aspect != Aspect::Position) {
        event.side = event.allSides;
        best = std::max(best, tryOnce(action, aim, event, chance));
    }
    return best;
}

void Rehearsal::settleOn(const Action& action, const std::vector<Aim>& aims) {
    // The world is left unsettled, so that what has moved can still be found by where it was seen.
    Scene scene(take_.world, lesson_.rules);
    for (const Aim& aim : aims) {
        const Event event = eventFor(aim);
        Performance performance{scene, event, std::move(take_.added)};
        performFor(aim, action, performance);
        take_.added = std::move(performance.added);
        if (aim.aspect == Aspect::Arrival)
            standIns_.emplace_back(aim.object.id, *arrivalFor(aim, take_.added.back()));
    }
}

} // namespace understudy
