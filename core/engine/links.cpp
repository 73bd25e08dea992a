#include "core/engine/links.h"

#include "core/engine/obstacles.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

const Object* awakeWith(ObjectId id, const Scene& scene) {
    const std::optional<Scene::Slot> slot = scene.slotOf(id);
    return slot ? &scene.world().awake[*slot] : nullptr;
}

bool isOnCarrier(const Object& rider, const Scene& scene) {
    bool found = false;
    const auto look = [&](const Thing& thing) { found = found || thing.id == rider.drive.leader; };
    // Off the grid, a thing can sit against its carrier, as a ball does on a paddle.
    if (isOffGrid(rider, scene.rules())) {
        Hull hull = hullOf(rider, scene.rules());
        hull.radius += fixedOne / 2;
        forEachOverlapping(hull, scene, look);
    } else {
        forEachOverlapping(rider, scene, look);
    }
    return found;
}

bool follows(ObjectId follower, ObjectId leader, const Scene& scene) {
    // A file may hold a ring, which no rule can make.
    for (std::size_t links = 0; follower != ObjectId::None && links <= scene.world().awake.size(); ++links) {
        if (follower == leader)
            return true;
        follower = leaderOf({.id = follower}, scene);
    }
    return follower != ObjectId::None;
}

/// A trailer is drawn along as if on a short rope.
Point towOf(const Thing& trailer, const Thing& leader, const Rulebook& rules) {
    const Point apart = leader.centre() - trailer.centre();
    return apart - cappedAt(apart, hullOf(trailer, rules).reach().x + hullOf(leader, rules).reach().x);
}

bool takeAlongOffGrid(Scene& scene, Object& follower, const Thing& leaderBefore, const Thing& leader) {
    const Rulebook& rules = scene.rules();
    const Point move =
        follower.drive.trails ? towOf(follower, leader, rules) : leader.position - leaderBefore.position;
    const Thing before = follower.thing();
    Thing there = before;
    there.position = before.position + move;
    bool blocked = move.isZero() || follower.isPiece();
    if (follower.drive.rides() && lengthOf(move) <= fixedOne)
        forEachOverlapping(there, scene, [&](const Thing& other) {
            blocked = blocked || (rules.kind(other.kind).solid && other.id != leader.id &&
                                  !overlap(other, before, rules));
        });
    if (blocked)
        return false;
    scene.note({Aftermath::What::Carried, before});
    if (follower.drive.trails)
        turnToFace(follower, move, rules);
    if (lengthOf(move) <= fixedOne && scene.world().area().contains(there.area()))
        scene.shift(follower, there.position);
    else
        scene.move(follower, there.position);
    return true;
}

/// Says whether it moved.
bool takeAlong(Scene& scene, Object& follower, const Thing& leaderBefore, const Thing& leader) {
    if (isOffGrid(follower, scene.rules()))
        return takeAlongOffGrid(scene, follower, leaderBefore, leader);
    const Cell shift = leader.cell() - leaderBefore.cell();
    if (shift.isZero() && isOffGrid(leader, scene.rules()))
        return false;
    const Cell to = follower.drive.trails ? leaderBefore.cell() : follower.cell() + shift;
    const Cell way = to - follower.cell();
    const bool isHop = std::max(std::abs(way.x), std::abs(way.y)) == 1;
    if (way.isZero())
        return false;
    const std::array carrier{leaderBefore.id};
    if (follower.drive.rides() && isHop && !obstaclesTo(scene, follower, way, carrier).empty()) {
        if (!isOnCarrier(follower, scene))
            follower.drive.leader = ObjectId::None;
        return false;
    }
    if (follower.drive.trails && isHop) {
        follower.facing = follower.drive.hop = way;
        follower.drive.hopWait = hopTime;
    }
    scene.note({Aftermath::What::Carried, follower.thing()});
    scene.move(follower, to);
    return true;
}

} // namespace

ObjectId leaderOf(const Thing& thing, const Scene& scene) {
    const Object* object = awakeWith(thing.id, scene);
    return object ? object->drive.leader : ObjectId::None;
}

void attach(Scene& scene, const Thing& follower, const Thing& leader, bool trails) {
    const Thing* found = scene.find(leader);
    if (found == nullptr || follows(leader.id, follower.id, scene))
        return;
    Thing last = *found;
    const auto isNext = [&](const Object& object) {
        return object.drive.trails && object.drive.leader == last.id;
    };
    while (const Object* next = trails ? findIf(scene.world().awake, isNext) : nullptr)
        last = next->thing();
    if (follows(last.id, follower.id, scene))
        return;
    Object& object = *scene.wake(follower);
    object.drive.leader = last.id;
    object.drive.trails = trails;
    if (!trails)
        return;
    object.drive.stop();
    // It waits there for the end of the trail to move on, which is how a trail grows.
    if (last.id != leader.id)
        scene.move(object, last.cell());
}

void followMove(Scene& scene, const Thing& before) {
    const std::optional<Scene::Slot> first =
        scene.rules().hasLinks() ? scene.slotOf(before.id) : std::nullopt;
    if (!first)
        return;
    std::vector<Object>& awake = scene.world().awake;
    if (Object& mover = awake[*first]; mover.drive.rides() && !isOnCarrier(mover, scene))
        mover.drive.leader = ObjectId::None;

    std::vector<std::pair<Thing, Thing>> moves{{before, awake[*first].thing()}};
    while (!moves.empty() && !scene.isOverBudget()) {
        const std::pair<Thing, Thing> move = moves.back();
        moves.pop_back();
        scene.spend(1);
        for (Object& follower : awake) {
            if (follower.drive.leader != move.first.id)
                continue;
            const Thing was = follower.thing();
            if (takeAlong(scene, follower, move.first, move.second))
                moves.emplace_back(was, follower.thing());
        }
    }
}

bool areLinked(const Thing& a, const Thing& b, const Scene& scene) {
    return scene.rules().hasLinks() && (leaderOf(a, scene) == b.id || leaderOf(b, scene) == a.id);
}

bool areSheltered(const Thing& a, const Thing& b, const Scene& scene) {
    const auto isCarriedOver = [&](const Thing& thing, KindId beneath) {
        const Object* object = awakeWith(thing.id, scene);
        return object != nullptr && object->drive.rides() && !scene.rules().traits(beneath).mobile &&
               isOnCarrier(*object, scene);
    };
    return scene.rules().hasLinks() &&
           (areLinked(a, b, scene) || isCarriedOver(a, b.kind) || isCarriedOver(b, a.kind));
}

} // namespace understudy
