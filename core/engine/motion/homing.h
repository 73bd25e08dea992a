#pragma once

#include "core/engine/scene.h"

namespace understudy {

/// Chooses the way for a thing off the grid that chases, flees or wanders, and how long it keeps to it. It
/// goes straight where it can, and by the grid's cells where something is in the way. One that falls only
/// walks.
void home(Object& object, Scene& scene);

} // namespace understudy
