#include "app/window/playtest/plan_player.h"

#include "core/engine/tick.h"

namespace understudy {

PlanPlayer::PlanPlayer(Rulebook rules, World world, bots::Plan plan)
    : rules_(std::move(rules)), world_(std::move(world)), plan_(std::move(plan)) {}

Feedback PlanPlayer::step() {
    const bots::Move& move = plan_.at(next_);
    const Input input = ticksOfNext_ == 0 ? bots::inputFor(move.act, bots::KeySet::of(world_)) : Input();
    act_ = move.act;
    ticksSinceAct_ = ++ticksOfNext_;
    if (ticksOfNext_ >= move.ticks) {
        ++next_;
        ticksOfNext_ = 0;
    }
    TickResult result = tick(world_, rules_, input, {.list = false, .feedback = true});
    if (result.runaway != RuleId::None) {
        world_.standing = Standing::Lost;
        return {};
    }
    world_ = std::move(result.world);
    return std::move(result.feedback);
}

} // namespace understudy
