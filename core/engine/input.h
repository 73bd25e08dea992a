#pragma once

#include "core/engine/event.h"
#include "core/model/shared.h"

namespace understudy {

/// An event to raise out of turn. It lets a rule that was shown unasked act there and then.
struct Cue {
    Event event;
    /// What the rule did when the event really happened, which is not done again.
    Outcome done;
};

/// All that reaches one tick from outside.
struct Input {
    std::vector<KeyChange> keys;
    std::vector<Cell> clicks;
    Shared<Cue> cue;

    bool isEmpty() const { return keys.empty() && clicks.empty() && !cue; }
};

} // namespace understudy
