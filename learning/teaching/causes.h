#pragma once

#include "learning/rules/aim.h"
#include "learning/rules/witnessed.h"
#include "learning/teaching/timeline.h"

namespace understudy {

/// People pause late, so a cause may lie this far back.
constexpr std::int64_t hindsightTicks = 2 * std::int64_t{ticksPerSecond};

/// What may have caused something that was shown unasked, likeliest first. Never empty. The events' things
/// are as they are now.
std::vector<Event> causesOf(const Lesson& lesson, const Timeline& past);

/// Moments from the level so far at which the pattern's things did nothing. With them, a pattern shown on the
/// only one of its kind has something to be told apart from.
std::vector<Witnessed> quietMomentsOf(const Rule& pattern, const Timeline& past, std::int64_t now,
                                      const Rulebook& rules);

} // namespace understudy
