#pragma once

#include "learning/rules/aim.h"

namespace understudy {

/// What the drags of a thing off the grid show: a course, an impulse, an errand, or going on through.
std::vector<Aim> freeAimsOf(const Trace& trace, const Lesson& lesson);

} // namespace understudy
