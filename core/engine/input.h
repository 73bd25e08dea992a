#pragma once

#include "core/engine/event.h"
#include "core/model/shared.h"

namespace understudy {

/// All that reaches one tick from outside.
struct Input {
    std::vector<KeyChange> keys;
    std::vector<Cell> clicks;
    /// An event to raise first. It lets a rule that was shown unasked act there and then.
    Shared<Event> cue;

    bool isEmpty() const { return keys.empty() && clicks.empty() && !cue; }
};

} // namespace understudy
