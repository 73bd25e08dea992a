#pragma once

#include "app/window/stage/canvas.h"
#include "core/player/flourishes.h"

namespace understudy {

/// The thing swells and fades behind a flash, and sparks fly from it.
void paintPop(Canvas& canvas, const Flourishes::Pop& pop);

} // namespace understudy
