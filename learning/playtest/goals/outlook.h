#pragma once

#include "learning/playtest/goals/chart.h"

namespace understudy::bots {

/// How far a world seems to be from a win.
struct Estimate {
    /// What is still to be collected, cleared or scored.
    int tasks = 0;
    /// The moves to the next of those, or to the end.
    int moves = 0;

    /// The two as one number, in which a task counts as so many moves.
    int total(int movesPerTask = 20) const { return (tasks * movesPerTask) + moves; }
};

/// Somewhere that the player might go next.
struct Prospect {
    Area area;
    /// Null if the way there is taken to be straight.
    const Distances* distances = nullptr;
    /// In moves. One that has no way back to the others should be left until after them.
    int delay = 0;
    /// It is a thing that no rule moves.
    bool stays = false;

    int movesFrom(Area player) const {
        return delay + (distances ? distances->from(player.at) : hopsBetween(player, area));
    }
};

/// All that a guide makes of a world. What it points to lasts as long as the guide.
struct Outlook {
    int tasks = 0;
    /// Of the places still to be visited, those to which the player seems to have no way.
    int stranded = 0;
    /// The moves that others than the player have to make.
    int otherMoves = 0;
    /// Differs between worlds that have different things left to do.
    std::uint64_t stage = 0;
    std::optional<Thing> player;
    /// Only the player's.
    std::vector<Prospect> prospects;
    /// The one that holds at this stage, if there is any.
    const Chart* chart = nullptr;

    /// To the nearest prospect, for a player who is there.
    int movesFrom(Area from) const {
        int least = prospects.empty() ? 0 : prospects.front().movesFrom(from);
        for (const Prospect& prospect : prospects)
            least = std::min(least, prospect.movesFrom(from));
        return least;
    }
    Estimate estimate() const { return {tasks, otherMoves + (player ? movesFrom(player->area()) : 0)}; }
};

} // namespace understudy::bots
