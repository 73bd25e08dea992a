#include "core/engine/tick.h"

#include "core/engine/consequences.h"
#include "core/engine/covers.h"
#include "core/engine/hops.h"
#include "core/engine/keyboard.h"
#include "core/engine/patterns.h"
#include "core/engine/timers.h"

namespace understudy {
namespace {

void takeCue(Referee& referee, const Event& cue) {
    // These two are found by looking, so it is enough to look now.
    if (cue.cause == Cause::Pattern) {
        for (KindState& state : referee.scene().world().kindStates)
            state.patternWait = 0;
    } else if (cue.cause == Cause::Covered) {
        referee.scene().stir();
    } else {
        referee.raise(cue, Asks::No);
        followUp(referee);
    }
}

} // namespace

TickResult tick(World world, const Rulebook& rules, const Input& input, const TickOptions& options) {
    TickResult result{std::move(world)};
    if (result.world.standing != Standing::Playing)
        return result;

    Scene scene(result.world, rules);
    Referee referee(scene, options, result);
    for (Object& object : result.world.awake)
        object.drive.countDown(rules.speedOf(object, result.world));
    if (result.world.tick == 0)
        startLevel(referee);

    if (input.cue)
        takeCue(referee, *input.cue);
    raiseTimers(referee);
    for (const Cell click : input.clicks)
        raiseClick(referee, click);
    Keyboard keyboard(referee);
    keyboard.beforeHops(input.keys);
    playPatterns(referee);
    makeHops(referee);
    keyboard.afterHops();
    raiseCovers(referee);

    scene.settle();
    if (!result.question)
        ++result.world.tick;
    return result;
}

} // namespace understudy
