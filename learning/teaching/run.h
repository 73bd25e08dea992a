#pragma once

#include "core/player/counters.h"
#include "learning/teaching/question.h"

namespace understudy {

/// A level in play, between two ticks.
struct Run {
    Shared<Board> board;
    /// It has no origin until the level is laid out.
    World world;
    /// From 0; none on a scratch board.
    std::optional<std::size_t> level;
    std::uint64_t seed = 1;
    /// It reaches beyond `world` while play is in the past.
    Timeline timeline;
    /// The input of the tick after the timeline's end, if a question cut that short, for when it runs again.
    std::optional<Input> interrupted;
    /// Events that the maker has put off.
    std::vector<Trigger> skipped;
    Carried carried;
};

} // namespace understudy
