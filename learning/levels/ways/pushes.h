#pragma once

#include "learning/levels/ways/way_graph.h"

namespace understudy::levels {

struct Pushes {
    int fewest = 0;
    /// Those to which nothing is left that could be pushed there.
    int barePads = 0;
};

/// Pairs things with pads, the nearest first. A thing can be pushed wherever the player can be on both sides
/// of it.
Pushes pushesBetween(std::span<const Cell> things, std::span<const Cell> pads, const WayGraph& graph);

} // namespace understudy::levels
