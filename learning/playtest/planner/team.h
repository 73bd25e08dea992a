#pragma once

#include "learning/playtest/roster.h"

namespace understudy::bots {

/// Those of a bot's team that are for action and drawing games: planners, scouts and stroke searches. For
/// `Auto` they are the ones that the rules seem to call for, which for a puzzle is none.
std::vector<Member> actionTeamFor(Bot bot, const Challenge& challenge, const Guide& guide, unsigned threads);

} // namespace understudy::bots
