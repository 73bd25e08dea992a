#pragma once

#include "tests/bench/simulated/hidden_game.h"

#include <iosfwd>

namespace understudy::simulated {

struct Method {
    /// Without them it only answers questions, and never rewinds.
    bool corrections = true;
    int mostDemonstrations = 60;
    /// It stops after this many ticks with nothing to show.
    int patienceTicks = 200'000;
    /// Gets each demonstration in words.
    std::ostream* diary = nullptr;
};

/// One answer that the teacher gave.
struct Showing {
    /// The drawn rules that it was about; none if the event has no hidden rule.
    std::vector<RuleId> rules;
    bool isCorrection = false;
    bool refused = false;
    /// From sending Done to having its reply.
    double seconds = 0;
    /// What the game held after it.
    std::size_t rulesKept = 0;
    std::size_t demonstrationsKept = 0;
    /// Whether its rule then had a condition.
    bool leftCondition = false;
};

struct Schooling {
    Game learned;
    std::vector<Showing> showings;
    /// There was more to show when it came to its limit, or play kept running away.
    bool gaveUp = false;
    /// Set if the teaching loop did something that the protocol does not allow for.
    std::string fault;
};

/// Teaches the hidden game to a new session, by random play on boards of its own.
Schooling teachHiddenGame(const HiddenGame& hidden, const Method& method);

} // namespace understudy::simulated
