#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// Something shown unasked, put down to this cause. The one that it had joins the others. If the cause's rule
/// has acted already, what was shown happens besides.
Demonstration attributed(Demonstration shown, const Event& cause, const Rulebook& rules);

/// The rule that an answer to this event is an example of, or null if it calls for a new one. A rule that
/// covers the event only loosely, as "anything" does, is left as it is.
const Rule* ruleToCorrect(const Event& event, const Rulebook& rules);

} // namespace understudy
