#pragma once

#include "app/window/stage/canvas.h"
#include "learning/teaching/advice/preview.h"

namespace understudy {

/// So that an arrow's head does not hide the thing that it leads to. One hop has no length to spare.
std::vector<Spot> stoppingShort(std::vector<Spot> hops);
/// The same for a line off the grid.
std::vector<Spot> cutShort(std::vector<Spot> line);

/// Where an object would go, and a faint picture of it there.
void paintGhost(Canvas& canvas, const Ghost& ghost);

} // namespace understudy
