#pragma once

#include "app/window/stage/sprite_cache.h"
#include "core/player/frame.h"

namespace understudy {

/// A picture of the floor and all that rests on it. Only the patches that have changed are drawn again.
class RestingLayer {
public:
    /// Makes the next update draw everything.
    void forget() { picture_ = {}; }

    /// Returns the whole board, at the sprites' size.
    const QImage& update(const Frame& frame, const World& world, const Rulebook& rules, SpriteCache& sprites);

private:
    QImage picture_;
    /// What the picture holds, in reading order.
    std::vector<Scenery::Patch> drawn_;
};

} // namespace understudy
