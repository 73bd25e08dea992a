#include "learning/playtest/plan.h"

#include "core/engine/tick.h"

namespace understudy::bots {

KeySet KeySet::of(const World& world) {
    KeySet keys;
    for (const Key key : world.keys.oldestFirst())
        keys = keys.with({key});
    return keys;
}

Input inputFor(const Act& act, KeySet down) {
    Input input{.pointer = act.pointer};
    down.without(act.held).forEach([&](Key key) { input.keys.push_back({key, false}); });
    act.held.without(down).forEach([&](Key key) { input.keys.push_back({key, true}); });
    act.tapped.forEach([&](Key key) { input.keys.insert(input.keys.end(), {{key, true}, {key, false}}); });
    if (act.click)
        input.clicks.push_back(*act.click);
    if (act.stroke)
        input.strokes.push_back(act.stroke);
    return input;
}

std::int64_t ticksOf(const Plan& plan) {
    std::int64_t ticks = 0;
    for (const Move& move : plan)
        ticks += move.ticks;
    return ticks;
}

Plan firstTicksOf(const Plan& plan, std::int64_t ticks) {
    Plan first;
    for (auto move = plan.begin(); move != plan.end() && ticks > 0; ++move) {
        first.push_back({move->act, static_cast<int>(std::min<std::int64_t>(move->ticks, ticks))});
        ticks -= move->ticks;
    }
    return first;
}

std::vector<TimedInput> recordingOf(const Plan& plan, KeySet down) {
    std::vector<TimedInput> recording;
    for (const Move& move : plan) {
        Input input = inputFor(move.act, down);
        down = move.act.held;
        if (input.isEmpty() && !recording.empty())
            recording.back().ticks += move.ticks;
        else
            recording.push_back({std::move(input), move.ticks});
    }
    return recording;
}

World played(World world, const Rulebook& rules, std::span<const Move> plan, Onlooker* onlooker) {
    for (auto move = plan.begin(); move != plan.end() && world.standing == Standing::Playing; ++move)
        if (fastForward(world, rules, inputFor(move->act, KeySet::of(world)), move->ticks, onlooker)
                .runaway != RuleId::None)
            world.standing = Standing::Lost;
    return world;
}

bool wins(const Plan& plan, World world, const Rulebook& rules) {
    for (const TimedInput& part : recordingOf(plan, KeySet::of(world)))
        for (int done = 0; done < part.ticks && world.standing == Standing::Playing; ++done) {
            TickResult result =
                tick(std::move(world), rules, done == 0 ? part.input : Input{}, {.list = false});
            if (result.runaway != RuleId::None)
                return false;
            world = std::move(result.world);
        }
    return world.standing == Standing::Won;
}

} // namespace understudy::bots
