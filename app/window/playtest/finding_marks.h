#pragma once

#include "app/window/stage/canvas.h"
#include "learning/playtest/report.h"

namespace understudy {

struct FindingLayers {
    bool visits = true;
    bool deaths = true;
    bool outOfReach = true;
};

/// Visits are a yellow glow and deaths are red discs, both stronger the more there were. What is out of reach
/// has a dashed frame.
void paintFindings(Canvas& canvas, const bots::Findings& findings, FindingLayers layers);

} // namespace understudy
