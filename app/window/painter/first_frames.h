#pragma once

#include "app/window/painter/painting.h"

#include <array>

namespace understudy {

/// The pixels to a cell that the painter offers.
constexpr std::array pixelGrains{8, 16, 32};

/// A very large thing gets fewer than were asked for, or they would be too small to click.
QSize paintingSize(Size cells, int pixelsToCell);

/// The kind's present picture as pixels to paint over or, if it has none, one clear frame.
Flipbook firstFramesOf(const Kind& kind);

} // namespace understudy
