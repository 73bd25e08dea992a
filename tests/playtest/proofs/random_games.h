#pragma once

#include "learning/playtest/challenge.h"

namespace understudy::bots::toys {

struct RandomGame {
    Challenge challenge;
    /// Enough to see what went wrong.
    std::string text;
};

/// A board of a dozen cells or so, with rules picked from a wide menu. Some start in the middle of play.
RandomGame randomGame(std::uint64_t seed);

} // namespace understudy::bots::toys
