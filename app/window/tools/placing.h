#pragma once

#include "app/window/stage/viewport.h"
#include "learning/teaching/question.h"

// Where a hand means something to go.
namespace understudy {

/// With Shift held, nothing draws in what is carried.
bool isPullWanted();

/// The position on the board that the thing gets when its top-left corner is let go at `wanted`. On the grid
/// that is the nearest cell. Off it, whole cells draw it in, and so do the middles of the things beside it.
Point positionFor(const Thing& thing, Spot wanted, const Question& question, const Viewport& view);

/// A position not far from the thing that has as few things round it as can be, the ground aside.
Cell emptyPlaceNear(const Thing& thing, const Question& question);

/// The angle that a hand means by a pull, in whole degrees. Neat ones draw it in.
int degreesFor(Spot pull);

} // namespace understudy
