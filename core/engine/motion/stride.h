#pragma once

#include "core/engine/motion/grazes.h"
#include "core/engine/motion/propulsion.h"

namespace understudy {

/// Something that a body pushed on in the step.
struct Contact {
    /// It does not exist for the edge of the board.
    Thing other;
    Point normal;
    /// If that is a body: its index among the strides.
    std::optional<std::size_t> stride;

    Brush brush() const {
        return {other.exists() ? std::optional(other.kind) : std::nullopt, nearestSide(normal)};
    }
};

/// One awake body's part in a tick.
struct Stride {
    Scene::Slot slot = 0;
    /// As it was before the step, and just after.
    Thing before;
    Thing after;
    /// The velocity that it set off with.
    Point velocity;
    Surroundings around;
    Propulsion propulsion;
    std::vector<Contact> contacts;
    /// Bodies that are close enough to push one another have the same. They wake and sleep together.
    std::size_t island = 0;
    /// It is inside many others, and sweeping it against them all would take seconds.
    bool isJammed = false;
};

} // namespace understudy
