#pragma once

#include "core/model/game.h"
#include "tests/bench/simulated/luck.h"

namespace understudy::simulated {

/// What a kind is meant for. Only the drawing of games and boards knows it.
enum class Part : std::uint8_t { Hero, Mover, Wall, Block, Item, Ground, Shot };

/// The made-up kinds and the counters of a hidden game.
struct Setting {
    /// It has no rules, and is all that the learner is given.
    Game blank;
    /// By kind.
    std::vector<Part> parts;
    /// A key sets the hero going for good, where otherwise it steps.
    bool heroGoes = false;

    Part partOf(KindId kind) const { return parts.at(numberOf(kind)); }
    std::vector<KindId> kinds(std::initializer_list<Part> wanted) const;
    KindId hero() const { return kinds({Part::Hero}).front(); }
};

/// The counter that starts above zero, and so can run out.
constexpr CounterId fuel{1};
constexpr CounterId tokens{2};

/// A game with more rules gets more kinds.
Setting drawSetting(int rules, Luck& luck);

/// An open board with every kind but the shots scattered over it.
Shared<Board> drawBoard(const Setting& setting, Luck& luck);

} // namespace understudy::simulated
