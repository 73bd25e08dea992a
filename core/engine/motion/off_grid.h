#pragma once

#include "core/engine/referee.h"

// The parts of a tick that only a game with things off the grid has.
namespace understudy {

/// Call first of all.
void beginMotion(Scene& scene);

/// Free things move, and then bodies.
void moveOffGrid(Referee& referee);

/// Call last, even if the tick has halted. It lets go of the controls, and lets free things that have stopped
/// rest.
void endMotion(Scene& scene);

} // namespace understudy
