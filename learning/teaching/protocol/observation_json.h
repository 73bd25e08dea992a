#pragma once

#include "core/engine/rulebook.h"
#include "core/format/json_text.h"

namespace understudy {

/// What the protocol's `observe` and `act` give: what the bots' own agents see, and are told.
Json observationJson(const World& world, const Rulebook& rules);

} // namespace understudy
