#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Moves all the awake bodies by a tick, at once, and then raises what they met.
void moveBodies(Referee& referee);

} // namespace understudy
