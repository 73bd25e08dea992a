#include "tests/bench/simulated/blame.h"

#include "core/actions/perform.h"
#include "tests/bench/simulated/judge.h"

namespace understudy::simulated {
namespace {

struct Effect {
    World world;
    bool passes = false;
};

Effect effectOf(const Event& event, const World& world, const Rulebook& rules) {
    Effect effect{world};
    Scene scene(effect.world, rules);
    for (const Event& part : partsOf(event, rules, world)) {
        const Rule* rule = rules.match(part).rule;
        const Outcome* outcome = rule ? chooseOutcome(*rule, part, scene) : nullptr;
        Performance performance{scene, part};
        for (const Action& action : outcome ? *outcome : Outcome())
            perform(action, performance);
        effect.passes = performance.passes && event.cause == Cause::Blocked;
    }
    scene.settle();
    return effect;
}

} // namespace

std::vector<Event> partsOf(const Event& event, const Rulebook& rules, World world) {
    if (event.newcomers.empty())
        return {rules.match(event).swapped ? swapped(event, Scene(world, rules)) : event};
    std::vector<Event> parts;
    parts.reserve(event.newcomers.size());
    for (const Thing& newcomer : event.newcomers)
        parts.push_back({Cause::Start, newcomer});
    return parts;
}

std::optional<Culprit> blame(const World& before, const Input& input, const Rulebook& learned,
                             const Rulebook& hidden) {
    // Each event costs a run of the tick up to it, and a runaway has tens of thousands.
    constexpr std::size_t mostEvents = 300;
    for (std::size_t index = 0; index < mostEvents; ++index) {
        TickResult stopped = tick(before, learned, input, {.stopAtIndex = index});
        if (!stopped.question)
            return std::nullopt;
        const Effect got = effectOf(*stopped.question, stopped.world, learned);
        const Effect wanted = effectOf(*stopped.question, stopped.world, hidden);
        if (got.passes != wanted.passes || !agree(got.world, wanted.world))
            return Culprit{index, std::move(*stopped.question), std::move(stopped.world)};
    }
    return std::nullopt;
}

} // namespace understudy::simulated
