#pragma once

#include "learning/teaching/question.h"

namespace understudy {

/// A level in play, between two ticks.
struct Run {
    World world;
    /// From 0; none on a scratch board.
    std::optional<std::size_t> level;
    /// The input of a tick that a question cut short, for when it runs again.
    std::optional<std::vector<KeyChange>> interrupted;
    /// Events that the maker has put off.
    std::vector<Trigger> skipped;
};

} // namespace understudy
