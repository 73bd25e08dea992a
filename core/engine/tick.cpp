#include "core/engine/tick.h"

#include "core/engine/consequences.h"
#include "core/engine/hops.h"
#include "core/engine/keyboard.h"

namespace understudy {

TickResult tick(World world, const Rulebook& rules, std::span<const KeyChange> input,
                const TickOptions& options) {
    TickResult result{std::move(world)};
    if (result.world.standing != Standing::Playing)
        return result;

    Scene scene(result.world, rules);
    Referee referee(scene, options, result);
    for (Object& object : result.world.awake)
        object.drive.countDown(rules.kind(object.kind).milliCellsPerSecond);
    if (result.world.tick == 0)
        startLevel(referee);

    Keyboard keyboard(referee);
    keyboard.beforeHops(input);
    makeHops(referee);
    keyboard.afterHops();

    scene.settle();
    if (!result.question)
        ++result.world.tick;
    return result;
}

} // namespace understudy
