#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// The order in which a puzzle's positions are looked at.
struct PuzzleStyle {
    /// What each deed that seems still to be needed counts against a position, and each that has been done.
    int greed = 1;
    int thrift = 0;
    /// It takes turns among positions with different amounts done, and of room to walk in.
    bool spreads = false;
};

/// A solver for games in which all is still between moves; null for any other. It never says `Impossible`.
/// The challenge and the guide must outlive it.
std::unique_ptr<Solver> puzzleSolver(const Challenge& challenge, const Guide& guide, PuzzleStyle style = {});

} // namespace understudy::bots
