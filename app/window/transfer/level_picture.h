#pragma once

#include "app/window/stage/sprite_cache.h"
#include "core/model/board.h"

namespace understudy {

/// The board as it was drawn, on the stage's floor. A cell is `cellPixels` wide, or less if that would make a
/// side longer than `mostPixels`, but at least 1. Hidden kinds are faint or left out, as `style` says.
QImage pictureOfLevel(const Board& board, SpriteStyle style, QSize mostPixels);

} // namespace understudy
