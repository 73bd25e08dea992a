#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// The event for a cover, if it holds: there is at least one of the first, and each is overlapped by one of
/// the second.
std::optional<Event> coveredEvent(const Scene& scene, const Cover& cover);

/// Raises `covered` for each cover that a rule waits for, and that has come to hold.
void raiseCovers(Referee& referee);

} // namespace understudy
