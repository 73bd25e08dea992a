#pragma once

#include "learning/playtest/repertoire.h"

namespace understudy::bots {

/// What an agent sees at one decision: the same few things in every game.
struct Observation {
    static constexpr int side = 22;
    /// Where the player's first cell is in the grids.
    static constexpr Cell middle{side / 2, side / 2};

    /// What the rules make of the player meeting a thing. In a cell with several, the last of these shows.
    enum class Sight : std::uint8_t { Empty, Other, Platform, Solid, Prize, Goal, Danger, Player, Outside };
    /// One for each, as the dump spells them.
    static constexpr std::string_view letters = ".o=#$G!@~";

    using Grid = std::array<std::array<Sight, side>, side>;

    /// By row, then column: the things that no rule moves, and the rest.
    Grid terrain{};
    Grid movers{};
    /// The board's cell at the grids' top left. With no player, the grids are centred on the board.
    Cell corner;
    bool hasPlayer = false;
    bool onGround = false;
    bool mayJump = false;
    /// The game's, in the order of its table.
    std::vector<int> counters;

    friend bool operator==(const Observation&, const Observation&) = default;
};

Observation observe(const World& world, const Rulebook& rules, const Repertoire& repertoire);

/// The two grids side by side, a letter to a cell, over a line of flags and counters.
std::string dumpOf(const Observation& observation, const Game& game);

} // namespace understudy::bots
