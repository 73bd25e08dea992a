#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Starts the dormant things that the followed object has come near. As the level begins they only stop being
/// dormant, and start with the rest.
void rouseWaiting(Referee& referee);

} // namespace understudy
