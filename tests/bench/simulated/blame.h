#pragma once

#include "core/engine/tick.h"

namespace understudy::simulated {

/// An event that the learned game answered wrongly.
struct Culprit {
    /// Its place among the tick's happenings.
    std::size_t index = 0;
    Event event;
    /// As the event saw it.
    World world;
};

/// The first event in the tick after `before` that leaves one world under the learned rules and another
/// under the hidden ones.
std::optional<Culprit> blame(const World& before, const Input& input, const Rulebook& learned,
                             const Rulebook& hidden);

/// The event as its rule sees it or, for a `start` with several newcomers, one event for each.
std::vector<Event> partsOf(const Event& event, const Rulebook& rules, World world);

} // namespace understudy::simulated
