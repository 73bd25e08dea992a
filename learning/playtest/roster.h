#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/goals/guide.h"
#include "learning/playtest/report.h"

namespace understudy::bots {

struct BotCard {
    Bot bot{};
    /// As `--agent` spells it.
    const char* name = nullptr;
    /// For a person to choose by.
    const char* title = nullptr;
    const char* blurb = nullptr;
};

/// In the order of `Bot`.
std::span<const BotCard> roster();

struct Member {
    std::unique_ptr<Solver> solver;
    /// Its share of the time, against the others'.
    double share = 1;
    /// About how many moves one of its steps plays, for those who budget without a clock.
    int movesPerStep = 1;
};

/// The solvers that play as that bot, with at least one for each thread if it can use so many. The challenge
/// and the guide must outlive them.
std::vector<Member> teamFor(Bot bot, const Challenge& challenge, const Guide& guide, unsigned threads);

} // namespace understudy::bots
