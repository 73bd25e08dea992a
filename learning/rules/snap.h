#pragma once

#include "core/model/geometry.h"

#include <span>

namespace understudy {

/// What a hand meant, on the grid.
struct Snapped {
    /// Empty if the hand never left its cell.
    Path path;
    /// The nearest of the eight directions, if the hand meant a straight line; else zero.
    Cell direction;
};

/// `offsets` are from the cell where the drag began.
Snapped snapToGrid(std::span<const Spot> offsets);

double lengthOf(std::span<const Spot> line);

/// Whether every hop is the same.
bool isUniform(const Path& path);

/// Where the path ends, from where it began.
Cell endOf(const Path& path);

} // namespace understudy
