#pragma once

#include "app/window/stage/viewport.h"
#include "core/player/frame.h"

#include <QPainter>

namespace understudy {

/// A named bar.
struct Gauge {
    QString name;
    /// From 0 to 1.
    double full = 0;
    QColor colour;
};

/// Draws the score, the other counters and then the gauge, in the room that the viewport keeps for them.
void paintTallies(QPainter& painter, const Viewport& view, const std::vector<Tally>& tallies,
                  const std::optional<Gauge>& gauge);

} // namespace understudy
