#pragma once

#include "learning/rules/rehearsal.h"

namespace understudy {

/// How well a turn or a drag off the grid is met by the action, which has just made the object what it is.
Fit fitOfFreeMotion(const Action& action, const Object& object, const Aim& aim, const Lesson& lesson);

/// The same for a place.
Fit fitOfPoints(Point got, Point wanted);

} // namespace understudy
