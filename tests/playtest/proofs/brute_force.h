#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/solver.h"

namespace understudy::bots::toys {

/// Tries keys and clicks at every tick, with the window's `tick` and the world's exact hash, and nothing of
/// the bots'. A tick has a click, one key change or up to two taps. Unknown if it needs more ticks than that.
Verdict bruteForce(const Challenge& challenge, int mostTicks);

} // namespace understudy::bots::toys
