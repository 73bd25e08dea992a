#pragma once

#include "core/engine/input.h"
#include "core/engine/rulebook.h"
#include "tests/bench/simulated/setting.h"

namespace understudy::simulated {

/// One new board, and a player who mashes the game's keys and clicks on what can be clicked.
class Round {
public:
    Round(const Setting& setting, const Rulebook& hidden, Luck luck);

    const World& start() const { return start_; }
    /// A round ends with the level, after ten seconds, or when the board has filled with new things.
    static bool isOver(const World& world);
    /// What the player does in the tick that follows.
    Input inputFor(const World& world);

private:
    Luck luck_;
    World start_;
    std::vector<Key> keys_;
    std::vector<KindId> clickable_;
};

} // namespace understudy::simulated
