#pragma once

#include "core/engine/scene.h"

namespace understudy {

/// The hop that an object's pursuit calls for next; zero to wait. It may draw on the world's chance.
Cell wayOfPursuit(Scene& scene, const Object& object);

} // namespace understudy
