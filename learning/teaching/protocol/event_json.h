#pragma once

#include "core/format/json_text.h"
#include "learning/teaching/question.h"

namespace understudy {

/// An event as the protocol gives it.
Json occurrenceJson(const Occurrence& occurrence, const Game& game);

} // namespace understudy
