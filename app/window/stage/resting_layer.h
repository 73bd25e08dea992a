#pragma once

#include "app/window/stage/sprite_cache.h"
#include "core/player/frame.h"

namespace understudy {

/// A picture of the floor and all that rests on it, for the part of a board that is seen. Only what has
/// changed or has just come into view is drawn again.
class RestingLayer {
public:
    /// Makes the next update draw everything.
    void forget() { picture_ = {}; }

    /// Returns the cells of `seen`, at the sprites' size. It turns the sprites to the world's tick.
    const QImage& update(Area seen, const Frame& frame, const World& world, const Rulebook& rules,
                         SpriteCache& sprites);

private:
    /// Keeps what it can of the picture, and returns the parts of `seen` that it lacks.
    std::vector<Area> moveTo(Area seen, int cellPixels);
    void noteAnimated(Area area);

    QImage picture_;
    Area area_;
    /// What the picture holds, in reading order.
    Patches drawn_;
    /// The patches that must be drawn again when a picture turns to its next frame.
    std::vector<Area> animated_;
};

} // namespace understudy
