#pragma once

#include "core/engine/scene.h"

// What a thing off the grid means to do in a tick, before anything has got in its way.
namespace understudy {

/// Call once a tick. It takes up orders that were given in hops, turns and thrusts the thing, and lets a
/// pursuer choose its way, which may draw on chance.
void formIntent(Object& object, Scene& scene);

/// The move that its own orders make in `share` of a tick, without its velocity or its steering. Its tours go
/// on.
Point takeOwnMove(Object& object, Fixed share, const Scene& scene);

/// In cells a tick.
Fixed strideOf(const Object& object, const Scene& scene);

/// Puts a thing's tours back as they were, for a move that was only tried.
class TourMark {
public:
    explicit TourMark(const Flight& flight) : errand_(flight.errand), route_(flight.route) {}

    void restore(Flight& flight) const {
        flight.errand = errand_;
        flight.route = route_;
    }

private:
    Tour errand_;
    Tour route_;
};

} // namespace understudy
