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

/// Whether `thing` is kept from touching `other`: that is what it goes with, or scenery beneath its carrier.
bool isSheltered(const Thing& thing, const Thing& other, const Scene& scene);

} // namespace understudy
