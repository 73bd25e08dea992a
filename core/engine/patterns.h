#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Every event that a pattern's trigger could raise, by position: one for each of its things, or for each
/// empty cell next to one.
std::vector<Event> patternEvents(const Trigger& trigger, const Scene& scene);

/// Looks for every pattern that is due, and then plays all that it found at once. A kind's patterns are due
/// at its speed. One that moves a thing is also looked for whenever that thing is ready to hop, and overrules
/// its keys, so that nothing walks on air.
void playPatterns(Referee& referee);

} // namespace understudy
