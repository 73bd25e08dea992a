#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Grid motion: lets every object whose wait is over attempt its hop, one cell at a time, and raises
/// what it meets. A fast object hops more than once.
void makeHops(Referee& referee);

} // namespace understudy
