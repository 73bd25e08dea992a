#pragma once

#include "core/engine/feedback.h"
#include "learning/playtest/plan.h"

namespace understudy {

/// Plays a bot's plan a tick at a time, as a player's keys would.
class PlanPlayer {
public:
    PlanPlayer(Rulebook rules, World world, bots::Plan plan = {});

    /// The plan or the level has ended. After a runaway the level counts as lost.
    bool isOver() const { return next_ >= plan_.size() || world_.standing != Standing::Playing; }
    /// It must not be over.
    Feedback step();

    const Rulebook& rules() const { return rules_; }
    const World& world() const { return world_; }
    const bots::Plan& plan() const { return plan_; }
    /// The act of the latest tick, and the ticks that have been played since it was made.
    const bots::Act& act() const { return act_; }
    int ticksSinceAct() const { return ticksSinceAct_; }

private:
    Rulebook rules_;
    World world_;
    bots::Plan plan_;
    /// The move that the next tick belongs to, and the ticks of it that have been played.
    std::size_t next_ = 0;
    int ticksOfNext_ = 0;
    bots::Act act_;
    int ticksSinceAct_ = 0;
};

} // namespace understudy
