#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Lets a tick pass on every clock, and raises `timer` for those that go off. The game's clocks run from the
/// start of the level, and an object's from when it came to be what it is.
void raiseTimers(Referee& referee);

} // namespace understudy
