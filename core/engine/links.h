#pragma once

#include "core/engine/scene.h"

namespace understudy {

// Things that go with another: riders keep their place on it, and trailers take the place that it leaves.

ObjectId leaderOf(const Thing& thing, const Scene& scene);

/// A trailer joins the end of the leader's trail. Nothing is attached to what already follows it.
void attach(Scene& scene, const Thing& follower, const Thing& leader, bool trails);

/// Call once the thing has moved from `before`. It leaves a carrier that it is no longer on, and takes its
/// own followers along.
void followMove(Scene& scene, const Thing& before);

/// Whether one of them goes with the other.
bool areLinked(const Thing& a, const Thing& b, const Scene& scene);

/// Whether they are kept from touching: they are linked, or one is scenery beneath the other's carrier.
bool areSheltered(const Thing& a, const Thing& b, const Scene& scene);

} // namespace understudy
