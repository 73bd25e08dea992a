#pragma once

#include "core/engine/rulebook.h"
#include "core/format/json_text.h"

namespace understudy {

/// The fields of the protocol's reply to `state`.
Json stateJson(const World& world, const Rulebook& rules);

} // namespace understudy
