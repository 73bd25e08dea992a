#pragma once

#include "core/engine/motion/stride.h"
#include "core/engine/referee.h"

// Which bodies are awake. One that has lain still for half a second sleeps, and costs nothing until
// disturbed.
namespace understudy {

/// Wakes the bodies that a level begins with, but for those that wait.
void wakeBodies(Scene& scene);

/// Wakes the bodies near which something solid has come, gone or moved.
void wakeDisturbed(Scene& scene);

/// The awake bodies, with their intents formed and their surroundings surveyed, in an order that stays the
/// same from tick to tick. It wakes those that have been disturbed, or that one of these can reach.
std::vector<Stride> gatherBodies(Scene& scene);

/// Raises `rest` for those that have come to it, and puts to sleep each island that is all still.
void restBodies(Referee& referee, std::span<const Stride> strides);

} // namespace understudy
