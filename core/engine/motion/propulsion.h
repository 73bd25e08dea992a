#pragma once

#include "core/engine/motion/surroundings.h"

namespace understudy {

/// What a body's own orders have made of its velocity in this tick.
struct Propulsion {
    /// It is walking or being moved, so friction must not hold it back.
    bool driven = false;
    /// Its errand ends with this tick, and it is to stop dead.
    bool arrives = false;
};

/// Gives the body the velocity that it sets off with: from its orders and the keys, what it stands on, and
/// gravity.
Propulsion propel(Object& body, const Surroundings& around, const Scene& scene);

/// The body as Box2D is to see it, but for its walls. It hands over its pushes.
physics::Body physicalBodyOf(Object& body, Propulsion propulsion, const Rulebook& rules);

} // namespace understudy
