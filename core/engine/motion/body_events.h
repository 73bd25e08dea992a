#pragma once

#include "core/engine/motion/stride.h"
#include "core/engine/referee.h"

namespace understudy {

/// Raises what a step has led to: `blocked` and `edge` for what a body was not up against already, then
/// `touch` and `separate`. It goes by position.
void raiseBodyEvents(Referee& referee, std::span<Stride> strides);

} // namespace understudy
