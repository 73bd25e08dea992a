#pragma once

#include "core/engine/event.h"
#include "core/engine/scene.h"

// The parts of making up a moment that only things off the grid need.
namespace understudy {

/// Gives a made-up contact or edge its exact directions, and closes the gap that its mover's shape leaves.
void makeExact(Event& event, Scene& scene);

/// Stops a body, and lowers it onto whatever is beneath it.
Thing broughtToRest(const Thing& body, Scene& scene);

/// A gentle slope across the area.
Line slopeAcross(Area area);

} // namespace understudy
