#pragma once

#include "learning/teaching/session.h"

// What a report keeps of play, however long that goes on.
namespace understudy {

/// Adds the event to `answered` or, if it is the first of its sort, to `untaught`. Says whether it did the
/// latter.
bool tell(const Happening& happening, EventId id, std::int64_t tick, const Rulebook& rules, Report& report);

/// Keeps the first few dozen for each rule.
void tell(const Witnessed& event, Report& report);
void tell(Feedback feedback, Report& report);

tl::unexpected<Problem> notOnTimeline(EventId event);

} // namespace understudy
