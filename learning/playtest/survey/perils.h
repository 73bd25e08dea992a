#pragma once

#include "core/engine/rulebook.h"

namespace understudy::bots {

/// What the rules say is bad for the player: losing, and losing some of a counter that loses when it runs
/// out. A clock that runs down by itself is no peril.
class Perils {
public:
    explicit Perils(const Rulebook& rules);

    /// Whether the rule can lose the level or take a life.
    bool canHarm(RuleId rule) const;
    /// Every life that the world has left. It falls only when one is taken.
    int livesIn(const World& world) const;

private:
    const Game& game_;
    std::vector<CounterId> lives_;
    std::vector<RuleId> harmful_;
};

} // namespace understudy::bots
