#include "learning/rules/rehearsal.h"

#include "core/actions/places.h"
#include "core/model/fixed.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/proposals/free_fits.h"

namespace understudy {
namespace {

constexpr Fit exactIf(bool holds) { return holds ? Fit::Exact : Fit::No; }

Fit fitOfCells(Cell got, Cell wanted) {
    const int apart = std::max(std::abs(got.x - wanted.x), std::abs(got.y - wanted.y));
    return apart == 1 ? Fit::Close : exactIf(apart == 0);
}

Fit fitOfPlace(const Thing& thing, const Aim& aim) {
    return aim.isOffGrid ? fitOfPoints(thing.position, aim.position()) : fitOfCells(thing.cell(), aim.cell);
}

Fit fitOfCourse(const Drive& drive, const Aim& aim) {
    if (aim.path.empty())
        return exactIf(isHalted(drive));
    if (drive.pursuit == Pursuit::Wander)
        return exactIf(aim.direction.isZero());
    if (drive.pursuit != Pursuit::None) {
        const Thing& quarry = drive.pursuit == Pursuit::Flee ? aim.bearing.leaves : aim.bearing.nears;
        return exactIf(quarry.exists() && drive.quarry == Group::of(quarry.kind));
    }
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

Fit fitOfLink(const Drive& drive, const Aim& aim) {
    if (aim.followsPointer)
        return exactIf(drive.followsPointer());
    if (drive.leader == ObjectId::None)
        return Fit::No;
    return drive.trails == aim.trails ? Fit::Exact : Fit::Close;
}

const Thing* arrivalFor(const Aim& aim, const std::vector<Thing>& added) {
    return findIf(added, [&](const Thing& thing) {
        return thing.exists() && thing.kind == aim.kind && fitOfPlace(thing, aim) == Fit::Exact;
    });
}

/// Dice may fall anywhere, so they are rehearsed as they fell for the maker.
Action asItFell(Action action, const Aim& aim) {
    for (Value& value : action.values)
        if (auto* place = std::get_if<Place>(&value); place != nullptr && isRandom(*place))
            *place = {Place::From::Board, aim.cell, {}, aim.fine};
    return action;
}

} // namespace

const Rehearsal::StandIn* Rehearsal::standInFor(ObjectId object) const {
    return findIf(standIns_, [&](const StandIn& standIn) { return standIn.shown == object; });
}

Thing Rehearsal::actorFor(const Aim& aim) const {
    const StandIn* standIn = standInFor(aim.object.id);
    return standIn ? standIn->thing : aim.object;
}

std::optional<Role> Rehearsal::addedRoleOf(ObjectId object) const {
    const StandIn* standIn = standInFor(object);
    if (!standIn)
        return std::nullopt;
    return Role{
        Role::Who::Added, Group::of(standIn->thing.kind), {}, static_cast<int>(standIn - standIns_.data())};
}

Role Rehearsal::makerOf(const Aim& aim) const {
    const StandIn* standIn = standInFor(aim.object.id);
    return standIn ? standIn->maker : Role{};
}

/// Of a whole kind, or any one of it, only the one that was shown needs to be tried.
void Rehearsal::performFor(const Aim& aim, const Action& action, Performance& performance) const {
    const Role& role = action.role;
    const Action played = asItFell(action, aim);
    if (aim.aspect != Aspect::Arrival && (role.who == Role::Who::All || role.who == Role::Who::One)) {
        performOn(aim.object, played, performance);
        return;
    }
    if (role.who == Role::Who::One)
        performance.picked.emplace_back(role.group, anchorOf(role, {aim.cell, aim.object.size}, lesson_));
    perform(played, performance);
}

int Rehearsal::countFor(const Aim& aim) const {
    return take_.world.count(lesson_.rules.game().counters, aim.count.counter, actorFor(aim).id);
}

Fit Rehearsal::judge(const Action& action, const Aim& aim, const Performance& performance) const {
    Scene& scene = performance.scene;
    const Object* object = aim.aspect == Aspect::Arrival ? nullptr : scene.wake(actorFor(aim));
    if (aim.isFreeMotion())
        return object ? fitOfFreeMotion(action, *object, aim, lesson_) : Fit::No;
    switch (aim.aspect) {
    case Aspect::Arrival:
        // Any line is laid where the player draws it, wherever its stuff was shown.
        if (action.verb == &verbs::lay)
            return exactIf(std::get<KindId>(action.values.front()) == aim.kind);
        return exactIf(arrivalFor(aim, performance.added.back()) != nullptr);
    case Aspect::Tally: {
        const std::int64_t base = aim.count.mode == gesture::Count::Mode::By ? countFor(aim) : 0;
        return exactIf(
            scene.count(aim.count.counter, actorFor(aim)) ==
            std::clamp<std::int64_t>(base + aim.count.amount, -limits::counterValue, limits::counterValue));
    }
    case Aspect::Identity:
        return exactIf(object != nullptr && object->kind == aim.kind);
    case Aspect::Pace:
        return exactIf(object != nullptr);
    case Aspect::Facing:
        return exactIf(object != nullptr && object->facing == aim.direction);
    case Aspect::Link:
        return object ? fitOfLink(object->drive, aim) : Fit::No;
    case Aspect::Position:
        return object ? fitOfPlace(*object, aim) : Fit::No;
    case Aspect::Course:
        return object ? fitOfCourse(object->drive, aim) : Fit::No;
    case Aspect::Errand:
        return object ? fitOfErrand(object->drive, aim) : Fit::No;
    case Aspect::Impulse:
        return Fit::No;
    case Aspect::Passage:
        return exactIf(performance.passes);
    case Aspect::Removal:
        return exactIf(object == nullptr);
    case Aspect::Sound:
    case Aspect::Message:
        return Fit::Exact;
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
    Performance performance{.scene = scene, .event = event, .added = take_.added, .moved = take_.moved};
    performFor(aim, action, performance);
    chance = world.chance;
    return judge(action, aim, performance);
}

Fit Rehearsal::tryOut(const Action& action, const Aim& aim) const {
    // An action that draws on chance fits if some draw does.
    constexpr int draws = 16;
    Event event = lesson_.event;
    std::uint64_t chance = take_.world.chance;
    Fit best = tryOnce(action, aim, event, chance);
    for (int draw = 1; draw < draws && chance != take_.world.chance && best != Fit::Exact; ++draw)
        best = std::max(best, tryOnce(action, aim, event, chance));
    // A hop that met two things is asked about one, but the maker may well show the bounce off both.
    if (event.side != event.allSides && aim.aspect != Aspect::Position) {
        event.side = event.allSides;
        event.normal = event.normal.isZero() ? Point{} : unitOf(event.allSides);
        best = std::max(best, tryOnce(action, aim, event, chance));
    }
    return best;
}

void Rehearsal::settleOn(const Action& action, const std::vector<Aim>& aims) {
    // The world is left unsettled, so that what has moved can still be found by where it was seen.
    Scene scene(take_.world, lesson_.rules);
    for (const Aim& aim : aims) {
        Performance performance{.scene = scene,
                                .event = lesson_.event,
                                .added = std::move(take_.added),
                                .moved = std::move(take_.moved)};
        performFor(aim, action, performance);
        take_.added = std::move(performance.added);
        take_.moved = std::move(performance.moved);
        if (aim.aspect == Aspect::Arrival) {
            const Thing* arrival = take_.added.empty() ? nullptr : arrivalFor(aim, take_.added.back());
            standIns_.push_back({aim.object.id, arrival ? *arrival : Thing{}, action.role});
        }
    }
}

} // namespace understudy
