#include "core/engine/fast_forward.h"

#include "core/engine/lull.h"
#include "core/engine/tick.h"

namespace understudy {

Stretch fastForward(World& world, const Rulebook& rules, const Input& input, int ticks, Onlooker* onlooker) {
    static const Input none;
    const TickOptions options{.list = onlooker != nullptr};
    Stretch stretch;
    while (stretch.ticks < ticks && world.standing == Standing::Playing && stretch.runaway == RuleId::None) {
        if (stretch.ticks > 0 || input.isEmpty())
            stretch.ticks += passLull(world, rules, ticks - stretch.ticks);
        if (stretch.ticks == ticks)
            break;
        TickResult result = tick(std::move(world), rules, stretch.ticks == 0 ? input : none, options);
        world = std::move(result.world);
        if (onlooker)
            for (const Happening& happening : result.happenings)
                onlooker->saw(happening.event, happening.rule, happening.asks, world.tick);
        stretch = {stretch.ticks + 1, result.runaway};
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

std::size_t bytesOwnedBy(const World& world) {
    constexpr std::size_t sceneryBytes = 4096;
    return sizeof(World) + (world.awake.capacity() * sizeof(Object)) + sceneryBytes;
}

} // namespace understudy
