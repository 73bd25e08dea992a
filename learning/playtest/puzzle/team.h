#pragma once

#include "learning/playtest/roster.h"

namespace understudy::bots {

/// The puzzle solvers that play for that bot: none unless the game is turn-based.
std::vector<Member> puzzleTeamFor(Bot bot, const Challenge& challenge, const Guide& guide, unsigned threads);

} // namespace understudy::bots
