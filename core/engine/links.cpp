#include "core/engine/links.h"

#include "core/engine/obstacles.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

const Object* awakeWith(ObjectId id, const Scene& scene) {
    const std::optional<Scene::Slot> slot = scene.slotOf(id);
    return slot ? &scene.world().awake[*slot] : nullptr;
}

bool isOnCarrier(const Object& rider, const Scene& scene) {
    bool found = false;
    scene.forEachIn(rider.area(),
                    [&](const Thing& thing) { found = found || thing.id == rider.drive.leader; });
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

/// Says whether it moved.
bool takeAlong(Scene& scene, Object& follower, const Thing& leaderBefore, Cell shift) {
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

    std::vector<std::pair<Thing, Cell>> moves{{before, awake[*first].cell() - before.cell()}};
    while (!moves.empty() && !scene.isOverBudget()) {
        const std::pair<Thing, Cell> move = moves.back();
        moves.pop_back();
        scene.spend(1);
        for (Object& follower : awake) {
            if (follower.drive.leader != move.first.id)
                continue;
            const Thing was = follower.thing();
            if (takeAlong(scene, follower, move.first, move.second))
                moves.emplace_back(was, follower.cell() - was.cell());
        }
    }
}

bool isSheltered(const Thing& thing, const Thing& other, const Scene& scene) {
    const Object* object = scene.rules().hasLinks() ? awakeWith(thing.id, scene) : nullptr;
    if (object == nullptr)
        return false;
    return object->drive.leader == other.id ||
           (object->drive.rides() && !scene.rules().traits(other.kind).mobile && isOnCarrier(*object, scene));
}

} // namespace understudy
