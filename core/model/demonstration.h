#pragma once

#include "core/engine/event.h"
#include "core/engine/world.h"
#include "core/model/gesture.h"

namespace understudy {

/// One answered question, with the world that it was shown on.
struct Demonstration {
    DemonstrationId id{};
    Event event;
    World world;
    Answer answer;
    /// If it was shown unasked: what else may have caused it, likeliest first.
    std::vector<Event> otherCauses;
    /// If it was shown after its event's rule had acted: what that rule did, which happens as well.
    Outcome besides;

    friend bool operator==(const Demonstration&, const Demonstration&) = default;
};

} // namespace understudy
