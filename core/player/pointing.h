#pragma once

#include "core/engine/rulebook.h"

// From where the pointer is to what is there. (0.5, 0.5) is the middle of the first cell.
namespace understudy {

double cellsBetween(Spot a, Spot b);

/// In cells, to the thing's exact shape; 0 inside it.
double distanceTo(Spot spot, const Thing& thing, const Rulebook& rules);

/// Those whose shapes are no farther away than `reach` cells, by position.
std::vector<Thing> thingsUnder(Spot spot, const World& world, const Rulebook& rules, double reach = 0);

/// The cell that a click there means: the one that it falls in, unless it is on a part of something off the
/// grid that sticks out of its own cells.
Cell cellClickedAt(Spot spot, const World& world, const Rulebook& rules);

/// The nearest that is on the board.
Point pointOnBoard(Spot spot, const World& world);

Line lineThrough(std::span<const Spot> path);
std::vector<Spot> spotsAlong(const Line& line);

} // namespace understudy
