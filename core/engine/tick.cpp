#include "core/engine/tick.h"

#include "core/actions/perform.h"
#include "core/engine/consequences.h"
#include "core/engine/covers.h"
#include "core/engine/hops.h"
#include "core/engine/keyboard.h"
#include "core/engine/motion/off_grid.h"
#include "core/engine/patterns.h"
#include "core/engine/timers.h"
#include "core/engine/waiting.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

void performRest(Scene& scene, const Cue& cue) {
    const Rulebook::Match match = scene.rules().match(cue.event);
    const Event event = match.swapped ? swapped(cue.event, scene) : cue.event;
    const Outcome* outcome = match.rule ? chooseOutcome(*match.rule, event, scene) : nullptr;
    Performance performance{scene, event};
    for (const Action& action : outcome ? std::span(*outcome) : std::span<const Action>())
        if (!contains(cue.done, action))
            perform(action, performance);
        else if (action.verb->aspect == Aspect::Arrival)
            performance.added.emplace_back();
}

void raiseStroke(Referee& referee, const Line& stroke) {
    Line line(stroke.begin(),
              stroke.begin() + static_cast<std::ptrdiff_t>(std::min(stroke.size(), limits::dragPoints)));
    for (Point& point : line)
        point = keptOn(referee.scene().world().area(), point);
    if (!line.empty())
        referee.raise({.cause = Cause::Stroke, .line = Shared(std::move(line))}, Asks::Yes);
    followUp(referee);
}

void takeCue(Referee& referee, const Cue& cue) {
    Scene& scene = referee.scene();
    const Event& event = cue.event;
    // These two are found by looking, so it is enough to look now.
    if (event.cause == Cause::Pattern) {
        for (KindState& state : scene.world().kindStates)
            state.patternWait = 0;
    } else if (event.cause == Cause::Covered) {
        scene.stir();
    } else if (event.cause == Cause::Start && event.mover.exists()) {
        for (const Thing& thing : scene.all(Group::of(event.mover.kind)))
            referee.raise({Cause::Start, thing}, Asks::No);
    } else if (cue.done.empty()) {
        referee.raise(event, Asks::No);
    } else {
        performRest(scene, cue);
    }
    followUp(referee);
}

} // namespace

void playTick(Referee& referee, const Input& input) {
    Scene& scene = referee.scene();
    World& world = scene.world();
    const Rulebook& rules = scene.rules();
    for (Object& object : world.awake)
        object.drive.countDown(rules.speedOf(object, world));
    if (input.pointer)
        world.pointer = keptOn(world.area(), *input.pointer);
    if (input.wholeJumps)
        scene.makeJumpsWhole();
    if (rules.hasOffGrid())
        beginMotion(scene);
    if (!rules.waitingKinds().empty())
        rouseWaiting(referee);
    if (world.tick == 0)
        startLevel(referee);

    if (input.cue)
        takeCue(referee, *input.cue);
    if (!rules.all(Cause::Timer).empty())
        raiseTimers(referee);
    for (const Cell click : input.clicks)
        raiseClick(referee, click);
    for (const Shared<Line>& stroke : input.strokes)
        raiseStroke(referee, *stroke);
    Keyboard keyboard(referee);
    keyboard.beforeHops(input.keys);
    if (!rules.pacers().empty())
        playPatterns(referee);
    makeHops(referee);
    if (rules.hasOffGrid())
        moveOffGrid(referee);
    keyboard.afterHops();
    raiseCovers(referee);
    if (rules.hasOffGrid())
        endMotion(scene);
    scene.settle();
}

TickResult tick(World world, const Rulebook& rules, const Input& input, const TickOptions& options) {
    TickResult result{std::move(world)};
    if (result.world.standing != Standing::Playing)
        return result;

    result.feedback.tick = result.world.tick + 1;
    Scene scene(result.world, rules, options.feedback ? &result.feedback : nullptr);
    Referee referee(scene, options, result);
    playTick(referee, input);
    result.runaway = referee.runaway();
    if (!result.question)
        ++result.world.tick;
    return result;
}

} // namespace understudy
