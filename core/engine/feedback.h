#pragma once

#include "core/engine/object.h"
#include "core/model/remark.h"

namespace understudy {

/// What one tick leaves for the player to hear and see, besides its world.
struct Feedback {
    static constexpr std::size_t mostGone = 32;

    /// Counted from 1, as an event's is.
    std::int64_t tick = 0;
    /// In order, and each only once.
    std::vector<Remark> remarks;
    /// The first few things that rules deleted, as they last were.
    std::vector<Thing> gone;

    bool isEmpty() const { return remarks.empty() && gone.empty(); }
};

} // namespace understudy
