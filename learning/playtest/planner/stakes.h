#pragma once

#include "learning/playtest/goals/compass.h"
#include "learning/playtest/goals/goals.h"
#include "learning/playtest/survey/perils.h"

namespace understudy::bots {

/// How one play stands.
struct Fortune {
    Estimate estimate;
    /// What it has done so far, in tasks, less what it has let a rival do.
    double gained = 0;
    /// In the last beat the level was lost, or a life, or the player.
    bool harmed = false;
    /// When it last came nearer to a win.
    std::int64_t advancedTick = 0;

    // The rest is only for telling what the next beat changes.
    int fewestMoves = 0;
    int lives = 0;
    int score = 0;
    bool hasPlayer = false;
    int points = 0;
    std::int64_t pointTick = 0;
};

/// What a planner cares for: getting on, staying alive, counters that lose when they run out and, in a game
/// for two, a match that is worth watching.
class Stakes {
public:
    /// The challenge and the compass must outlive it.
    Stakes(const Challenge& challenge, const Compass& compass);

    Fortune atStart() const { return read(challenge_.start()); }
    /// `world` is one beat on from `before`.
    Fortune after(const Fortune& before, const World& world) const;
    /// In moves; the lower the better. It leaves out harm.
    double costOf(const Fortune& fortune, const World& world) const;

private:
    Fortune read(const World& world) const;
    int countOf(CounterId counter, const World& world) const;

    const Challenge& challenge_;
    const Compass& compass_;
    Perils perils_;
    /// So many that finishing a task is never put off because the next is far away.
    double movesPerTask_;
    /// Those that lose at 0, such as fuel.
    std::vector<CounterId> supplies_;
    /// One for each side, in a game for two or more.
    std::vector<CounterId> tallies_;
};

/// Whether the rules let different players win.
bool isMatch(const Rulebook& rules);

} // namespace understudy::bots
