#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Moves each free thing by a tick, in order of position, and raises what it runs into and touches on the
/// way.
void moveFreeThings(Referee& referee);

} // namespace understudy
