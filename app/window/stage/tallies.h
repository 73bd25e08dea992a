#pragma once

#include "app/window/stage/viewport.h"
#include "core/player/frame.h"

#include <QPainter>

namespace understudy {

/// Draws the score and the other counters, in the room that the viewport keeps for them.
void paintTallies(QPainter& painter, const Viewport& view, const std::vector<Tally>& tallies);

} // namespace understudy
