#pragma once

#include "core/engine/rulebook.h"

#include <stop_token>

namespace understudy::bots {

/// One of each sort of untaught event that is known, or that a short look round the first levels comes to. It
/// counts moves and reads no clock, so a game always gives the same list. A playtest looks for longer, and
/// may find more.
std::vector<Event> looseEndsOf(const Rulebook& rules, const std::vector<Event>& known = {},
                               const std::stop_token& stop = {});

} // namespace understudy::bots
