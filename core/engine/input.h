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
    /// Where the pointer has moved to, counted as a line's points are.
    std::optional<Point> pointer;
    /// Lines that the player has finished drawing. Any points will do.
    std::vector<Shared<Line>> strokes;
    /// A jump made in this tick is not cut short. It is for the tick that has just been taught, whose key has
    /// long been let go.
    bool wholeJumps = false;

    bool isEmpty() const { return keys.empty() && clicks.empty() && !cue && !pointer && strokes.empty(); }
};

} // namespace understudy
