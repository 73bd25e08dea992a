#pragma once

#include "core/model/game.h"

namespace understudy {

/// Whether a proof under one game holds under the other, on the same board. The camera counts, since it wakes
/// what waits.
inline bool playsAlike(const Game& a, const Game& b) {
    return a.rules == b.rules && a.kinds == b.kinds && a.counters == b.counters &&
           a.presentation.follows == b.presentation.follows && a.presentation.view == b.presentation.view;
}

} // namespace understudy
