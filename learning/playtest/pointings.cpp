#include "learning/playtest/pointings.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

template <typename Check> const Object* nearestAwake(const World& world, Point to, Check check) {
    const Object* nearest = nullptr;
    const auto rank = [&](const Object& object) {
        const Point offset = object.centre() - to;
        return std::pair(std::abs(offset.x) + std::abs(offset.y), object.position);
    };
    for (const Object& object : world.awake)
        if (check(object) && (nearest == nullptr || rank(object) < rank(*nearest)))
            nearest = &object;
    return nearest;
}

} // namespace

void listPointings(const World& world, const Rulebook& rules, std::vector<Act>& acts) {
    const Object* follower =
        nearestAwake(world, {}, [](const Object& object) { return object.drive.followsPointer(); });
    if (follower == nullptr)
        return;
    const Point here = follower->centre();
    const auto pointAt = [&](Point point) {
        point.x = follower->drive.pursuit == Pursuit::PointerUpDown ? here.x : point.x;
        point.y = follower->drive.pursuit == Pursuit::PointerAcross ? here.y : point.y;
        addOnce(acts, Act{.pointer = keptOn(world.area(), point)});
    };
    for (const Cell way : fourWays)
        for (const int cells : {1, 3, 8})
            pointAt(here + Point::of({way.x * cells, way.y * cells}));

    const Object* mover = nearestAwake(world, here, [&](const Object& object) {
        return !object.drive.followsPointer() && rules.traits(object.kind).mobile;
    });
    if (mover == nullptr)
        return;
    const Point half = here - follower->position;
    for (const int thirds : {0, -2, 2})
        pointAt(mover->centre() + scaled(half, fixedOne * thirds / 3));
}

} // namespace understudy::bots
