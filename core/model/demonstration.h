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

    friend bool operator==(const Demonstration&, const Demonstration&) = default;
};

} // namespace understudy
