#pragma once

#include "learning/playtest/solver.h"

#include <map>

namespace understudy::bots {

/// Who plays. `Auto` is a team of the others, picked to suit the game.
enum class Bot : std::uint8_t { Auto, Random, Jumper, Reactive, AStar, BestFirst, Planner, Strokes };

/// An event that has no rule, and a play that ends with the tick in which it happens.
struct Sighting {
    Event event;
    Trigger trigger;
    Plan plan;
};

/// How often something happened in each cell where it did.
using HeatMap = std::map<Cell, int>;

/// What the bots noticed on a level, whether or not they won it.
struct Findings {
    /// Where the player went, and where it was when the level was lost or it lost a life.
    HeatMap visits;
    HeatMap deaths;
    /// Things of the level that are there for the player to meet, and that no bot reached.
    std::vector<Thing> outOfReach;
    std::vector<RuleId> fired;
    /// One of each sort of event that would ask, the soonest first.
    std::vector<Sighting> untaught;
};

struct LevelReport {
    /// From 0.
    std::size_t level = 0;
    Verdict verdict = Verdict::Unknown;
    /// Why: "Won in 34 moves.", the argument that it is impossible, or what stopped the bots.
    Sentence reason;
    /// If winnable, the proof. Otherwise the play that came nearest, which may be empty.
    Plan plan;
    /// How much of the way to a win the plan goes, from 0 to 1.
    double reached = 0;
    /// If winnable, from 1 to `hardest`.
    std::optional<int> difficulty;
    /// Until the verdict.
    double seconds = 0;
    Findings findings;

    static constexpr int hardest = 10;
};

struct PlaytestReport {
    /// A sentence each, if the game has no goal, no keys or no player.
    std::vector<Sentence> lacks;
    /// In the order asked for. After a cancel it ends with the level that was being played.
    std::vector<LevelReport> levels;
    /// Those that do something, and that fired on none of these levels.
    std::vector<RuleId> neverFired;
    bool cancelled = false;
};

} // namespace understudy::bots
