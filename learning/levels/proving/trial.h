#pragma once

#include "learning/playtest/challenge.h"

#include <stop_token>

namespace understudy::levels {

/// What came of playing a level in the real engine.
struct Trial {
    /// It has been replayed.
    std::optional<bots::Plan> proof;
    /// With no proof: about where the bots came to grief.
    Cell sticking;
};

/// The budgets that levels are tried with, in moves of a few ticks each. One among bodies counts as three.
/// Nothing here reads a clock, so a trial always ends the same way.
namespace moves {
constexpr std::int64_t forCandidate = 40'000;
constexpr std::int64_t forMakersLevel = 240'000;
} // namespace moves

/// Has the playtest's whole team take turns, on this thread.
Trial tryWithTeam(const bots::Challenge& challenge, std::int64_t mostMoves, const std::stop_token& stop);

} // namespace understudy::levels
