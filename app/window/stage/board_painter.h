#pragma once

#include "app/window/stage/resting_layer.h"
#include "app/window/stage/viewport.h"

namespace understudy {

/// One moment of a game, and how to draw it.
struct StageScene {
    World world;
    Rulebook rules;
    Frame frame;
    /// Hidden kinds are faint and not left out, and kinds that look alike are numbered.
    bool showHidden = false;
    std::vector<KindId> outlined;
};

/// As the frame's shot has it or, with none, on the whole board.
Lens lensFor(const StageScene& scene);

/// Draws scenes, and keeps what it can from one to the next. It needs no widget.
class BoardPainter {
public:
    void paint(QPainter& painter, const StageScene& scene, const Viewport& view);
    /// As the last painting left them.
    SpriteCache& sprites() { return sprites_; }

private:
    void paintSprites(QPainter& painter, const StageScene& scene, const Viewport& view);

    SpriteCache sprites_;
    RestingLayer resting_;
};

} // namespace understudy
