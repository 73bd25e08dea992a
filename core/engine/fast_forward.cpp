#include "core/engine/fast_forward.h"

#include "core/engine/lull.h"
#include "core/engine/referee.h"
#include "core/model/heap_bytes.h"

namespace understudy {
namespace {

/// Returns the rule that ran away, if one did.
RuleId tickInPlace(World& world, const Rulebook& rules, const Input& input, Onlooker* onlooker) {
    Scene scene(world, rules);
    scene.useMemo();
    Referee referee(scene, onlooker);
    playTick(referee, input);
    ++world.tick;
    return referee.runaway();
}

} // namespace

Stretch fastForward(World& world, const Rulebook& rules, const Input& input, int ticks, Onlooker* onlooker) {
    static const Input none;
    Stretch stretch;
    while (stretch.ticks < ticks && world.standing == Standing::Playing && stretch.runaway == RuleId::None) {
        if (stretch.ticks > 0 || input.isEmpty())
            stretch.ticks += passLull(world, rules, ticks - stretch.ticks);
        if (stretch.ticks == ticks)
            break;
        stretch.runaway = tickInPlace(world, rules, stretch.ticks == 0 ? input : none, onlooker);
        ++stretch.ticks;
    }
    return stretch;
}

int ticksToNextHop(const Object& object, const World& world, const Rulebook& rules) {
    const int speed = rules.speedOf(object, world);
    return speed > 0 ? (std::max(0, object.drive.hopWait) + speed - 1) / speed : 0;
}

std::optional<int> ticksToStillness(const World& world, const Rulebook& rules) {
    if (world.tick == 0 || !world.keys.oldestFirst().empty() || !rules.all(Cause::Timer).empty() ||
        !rules.all(Cause::Pattern).empty() || !rules.waitingKinds().empty())
        return std::nullopt;
    int ticks = 0;
    for (const Object& object : world.awake) {
        const Drive& drive = object.drive;
        const int speed = rules.speedOf(object, world);
        if (drive.flight || drive.hasErrand() || drive.movesByItself() || !drive.wish.isZero())
            return std::nullopt;
        if (speed > 0)
            ticks = std::max(ticks, (std::max(drive.hopWait, drive.retryWait) + speed - 1) / speed);
    }
    return ticks;
}

World separateCopyOf(World world) {
    world.origin = Shared(*world.origin);
    return world;
}

std::size_t bytesOwnedBy(const World& world) {
    std::size_t bytes = heapBytesFor(sizeof(World)) + world.resting.ownedBytes() + heapBytesOf(world.awake) +
                        heapBytesOf(world.counters) + heapBytesOf(world.ownCounters) +
                        heapBytesOf(world.kindStates) + heapBytesOf(world.covers);
    for (const Object& object : world.awake)
        if (const Boxed<Flight>& flight = object.drive.flight)
            bytes += heapBytesFor(sizeof(Flight)) + heapBytesOf(flight->passing) +
                     heapBytesOf(flight->brushes) + heapBytesOf(flight->pushes);
    return bytes;
}

} // namespace understudy
