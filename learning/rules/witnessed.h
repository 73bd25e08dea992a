#pragma once

#include "core/engine/event.h"
#include "core/engine/world.h"
#include "core/model/rule.h"

namespace understudy {

/// An event that a rule answered in play.
struct Witnessed {
    /// The event's number.
    std::int64_t id = 0;
    RuleId rule{};
    /// As it was raised, which for a touch may be the other way round from the rule.
    Event event;
    /// As the event saw it, unsettled.
    Shared<World> world;
    /// What the rule did.
    Outcome outcome;
};

} // namespace understudy
