#pragma once

#include "core/engine/rulebook.h"

namespace understudy::bots {

/// What the rules say is bad for the player: losing, and bringing a counter nearer to the value that loses,
/// be it lives that run out or misses that mount up. A clock that runs by itself is no peril.
class Perils {
public:
    explicit Perils(const Rulebook& rules);

    /// Whether the rule can lose the level or take a life.
    bool canHarm(RuleId rule) const;
    /// It falls by one for each life that is taken, so only its changes mean anything.
    int livesIn(const World& world) const;

private:
    /// A counter that loses at some value.
    struct Stock {
        CounterId counter{};
        /// What one life adds to it: 1 if it runs out, and -1 if it mounts up.
        int life = 1;

        friend bool operator==(const Stock&, const Stock&) = default;
    };

    static bool drains(const Action& action, Stock stock);

    const Game& game_;
    std::vector<Stock> stocks_;
    std::vector<RuleId> harmful_;
};

} // namespace understudy::bots
