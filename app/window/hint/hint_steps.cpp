#include "app/window/hint/hint_steps.h"

#include "app/window/play/key_words.h"
#include "app/window/playtest/plan_player.h"
#include "core/model/fixed.h"

#include <QCoreApplication>

namespace understudy {
namespace {

constexpr std::size_t mostHintSteps = 3;
/// No step begins later than this, and no path is followed for longer.
constexpr int hintTicks = 3 * ticksPerSecond;
/// A person does not notice a wait that is shorter.
constexpr int shortestHintWait = ticksPerSecond / 4;

class HintWords {
    Q_DECLARE_TR_FUNCTIONS(HintWords)

public:
    /// `presses` is 0 for keys that are to be held.
    static QString of(const bots::Act& act, int presses) {
        if (act.stroke)
            return tr("Draw a line like the green one");
        if (act.click)
            return tr("Click where it glows");
        if (act.pointer)
            return tr("Move the mouse to the green pointer");
        if (act == bots::Act())
            return tr("Wait a moment");
        const QString keys = namesOf(act.held.with(act.tapped));
        if (presses == 0)
            return tr("Hold %1").arg(keys);
        return presses == 1 ? tr("Press %1").arg(keys) : tr("Press %1 %L2 times").arg(keys).arg(presses);
    }

private:
    static QString namesOf(bots::KeySet keys) {
        QStringList names;
        keys.forEach([&](Key key) { names << keyCaption(key); });
        return names.join(tr(" and "));
    }
};

/// The moves from `first` that do the same, with any waits among them that are too short to tell of.
bots::Plan runOfMoves(const bots::Plan& plan, std::size_t first) {
    bots::Plan run{plan[first]};
    for (std::size_t next = first + 1; next < plan.size() && bots::ticksOf(run) < hintTicks; ++next) {
        const bots::Move& move = plan[next];
        if (move.act != run.front().act && (move.act != bots::Act() || move.ticks >= shortestHintWait))
            break;
        run.push_back(move);
    }
    return run;
}

/// Waits that follow one another become one.
bots::Plan withWaitsJoined(const bots::Plan& plan) {
    bots::Plan joined;
    for (const bots::Move& move : plan) {
        if (!joined.empty() && move.act == bots::Act() && joined.back().act == move.act)
            joined.back().ticks += move.ticks;
        else
            joined.push_back(move);
    }
    return joined;
}

int pressesFor(const HintStep& step, const bots::Plan& run, const bots::Challenge& challenge) {
    if (step.act.held.isEmpty())
        return static_cast<int>(std::ranges::count(run, step.act, &bots::Move::act));
    const std::optional<Thing> player = challenge.repertoire().playerIn(challenge.start());
    if (!player || challenge.rules().kind(player->kind).motion != Motion::Grid)
        return 0;
    // What walks on the grid makes a hop for each press, and anything else is only steered.
    Cell way;
    step.act.held.forEach([&](Key key) { way = way + wayOf(key); });
    int hops = 0;
    for (std::size_t at = 1; at < step.path.size(); ++at)
        hops += Spot{step.path[at].x - step.path[at - 1].x, step.path[at].y - step.path[at - 1].y} ==
                        Spot::of(way)
                    ? 1
                    : 0;
    return challenge.rules().traits(player->kind).walks ? std::max(1, hops) : 1;
}

/// Plays the run on the world.
HintStep stepFor(const bots::Plan& run, World& world, const bots::Challenge& challenge) {
    HintStep step{run.front().act};
    PlanPlayer player(challenge.rules(), world, bots::firstTicksOf(run, hintTicks));
    const auto notePlace = [&] {
        const std::optional<Thing> thing = challenge.repertoire().playerIn(player.world());
        if (!thing || (!step.path.empty() && step.path.back() == spotOf(thing->position)))
            return;
        step.path.push_back(spotOf(thing->position));
        step.size = thing->size;
    };
    for (notePlace(); !player.isOver(); notePlace())
        player.step();
    world = player.world();
    step.words = HintWords::of(step.act, pressesFor(step, run, challenge));
    return step;
}

} // namespace

std::vector<HintStep> firstStepsOf(const bots::Plan& plan, const bots::Challenge& challenge) {
    const bots::Plan moves = withWaitsJoined(plan);
    std::vector<HintStep> steps;
    World world = challenge.start();
    for (std::size_t next = 0; next < moves.size() && steps.size() < mostHintSteps &&
                               world.tick - challenge.start().tick < hintTicks;) {
        const bots::Plan run = runOfMoves(moves, next);
        next += run.size();
        HintStep step = stepFor(run, world, challenge);
        if (step.act != bots::Act() || bots::ticksOf(run) >= shortestHintWait || moves.size() == 1)
            steps.push_back(std::move(step));
    }
    return steps;
}

std::optional<bots::Plan> restOf(const bots::Plan& plan, World from, const bots::Challenge& challenge) {
    constexpr std::size_t mostMovesFollowed = 200;
    const auto keyWithKeysUp = [&](World world) {
        world.keys = {};
        return challenge.keyOf(world);
    };
    const std::uint64_t here = keyWithKeysUp(challenge.start());
    for (std::size_t done = 0; done < std::min(plan.size(), mostMovesFollowed); ++done) {
        if (keyWithKeysUp(from) == here) {
            bots::Plan rest(plan.begin() + static_cast<std::ptrdiff_t>(done), plan.end());
            if (bots::wins(rest, challenge.start(), challenge.rules()))
                return rest;
        }
        from = bots::played(std::move(from), challenge.rules(), {&plan[done], 1});
    }
    return std::nullopt;
}

} // namespace understudy
