#pragma once

#include "learning/playtest/goals/guide.h"

namespace understudy::bots {

/// From 1 to `LevelReport::hardest`, for a level that the proof wins. It grows with how many things the
/// player must do, with how often a slip along the way is deadly, and with how often they must go away from
/// the goal. It does not depend on how long the proof took to find. Once `isOutOfTime` it judges by what it
/// has seen.
int difficultyOf(const Plan& proof, const Challenge& challenge, const Guide& guide,
                 const std::function<bool()>& isOutOfTime);

} // namespace understudy::bots
