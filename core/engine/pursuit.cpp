#include "core/engine/pursuit.h"

#include "core/engine/memo.h"
#include "core/engine/pathfinder.h"

#include <bit>

namespace understudy {
namespace {

/// Nearer than this, a thing that flees will turn round.
constexpr int alarmHops = 6;

Cell wayToWander(Scene& scene, const Object& self) {
    const WaySet open = Pathfinder(scene, self, {}, nullptr).openWays(self.cell());
    const WaySet onward = open & ~waySetOf(-self.drive.heading);
    WaySet ways = onward != 0 ? onward : open;
    const auto count = static_cast<std::size_t>(std::popcount(ways));
    for (std::size_t skipped = count > 1 ? scene.draw(count) : 0; skipped > 0; --skipped)
        ways &= ways - 1;
    return firstWayIn(ways);
}

Cell wayToFlee(Scene& scene, const Object& self) {
    const Thing danger = scene.nearest(self.drive.quarry, self);
    if (!danger.exists())
        return wayToWander(scene, self);
    WaySet open = Pathfinder(scene, self, {}, nullptr).openWays(self.cell());
    if (const WaySet onward = open & ~waySetOf(-self.drive.heading);
        onward != 0 && hopsBetween(self.area(), danger.area()) > alarmHops)
        open = onward;
    Cell best;
    int furthest = -1;
    for (const Cell way : fourWays)
        if (const Cell apart = self.cell() + way - danger.cell();
            (open & waySetOf(way)) != 0 && dot(apart, apart) > furthest) {
            furthest = dot(apart, apart);
            best = way;
        }
    return best;
}

WaySet firstHopOn(Pathfinder& finder, const Scene& scene) {
    const std::optional<std::uint64_t> question = scene.usesMemo() ? finder.hash() : std::nullopt;
    if (!question)
        return finder.firstHop();
    Memo& memo = scene.rules().memo();
    if (const std::optional<WaySet> known = memo.recall(*question))
        return *known;
    const WaySet hop = finder.firstHop();
    memo.keep(*question, hop);
    return hop;
}

Cell wayToChase(const Scene& scene, const Object& self) {
    const Thing quarry = scene.nearest(self.drive.quarry, self);
    if (!quarry.exists())
        return {};
    const bool tracks = self.drive.pursuit == Pursuit::Track;
    Pathfinder finder(scene, self, quarry, tracks ? &scene.rules().movesetOf(quarry.kind) : nullptr);
    WaySet forced = 0;
    if (tracks) {
        forced = finder.openWays(self.cell(), finder.fallFrom(self.cell()));
    } else {
        // It makes up its mind where ways meet, and keeps to it along a corridor.
        const WaySet open = finder.openWays(self.cell());
        const WaySet back = waySetOf(-self.drive.heading);
        forced = (open & back) != 0 ? open & ~back : 0;
    }
    const bool isBound =
        std::popcount(forced) == 1 && hopsBetween(self.area(), quarry.area()) > (tracks ? 0 : 2);
    return firstWayIn(isBound ? forced : firstHopOn(finder, scene));
}

/// Along the longer side first, until the pointer is over its middle.
Cell wayToPointer(const Object& object, const World& world) {
    if (!world.pointer)
        return {};
    const Cell goal =
        world.area().fit({(object.position + *world.pointer - object.centre()).cell(), object.size});
    const Cell apart{object.drive.pursuit == Pursuit::PointerUpDown ? 0 : goal.x - object.cell().x,
                     object.drive.pursuit == Pursuit::PointerAcross ? 0 : goal.y - object.cell().y};
    if (std::abs(apart.x) >= std::abs(apart.y))
        return {std::clamp(apart.x, -1, 1), 0};
    return {0, std::clamp(apart.y, -1, 1)};
}

} // namespace

Cell wayOfPursuit(Scene& scene, const Object& object) {
    if (object.drive.followsPointer())
        return wayToPointer(object, scene.world());
    if (object.drive.pursuit == Pursuit::Wander)
        return wayToWander(scene, object);
    return object.drive.pursuit == Pursuit::Flee ? wayToFlee(scene, object) : wayToChase(scene, object);
}

} // namespace understudy
