#pragma once

#include "learning/rules/rehearsal.h"

namespace understudy {

/// How well a turn or a drag off the grid is met by the action, which has just made the object what it is.
Fit fitOfFreeMotion(const Action& action, const Object& object, const Aim& aim, const Lesson& lesson);

/// What follows the pointer is stopped only while something is in its way.
bool isHalted(const Drive& drive);

/// How near to the place that was shown a thing off the grid has got.
Fit fitOfPoints(Point got, Point wanted);

} // namespace understudy
