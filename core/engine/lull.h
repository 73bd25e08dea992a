#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// Lets up to `most` ticks pass at once, for as long as it is certain that things only wait in them. It
/// leaves the world as that many ticks with no input would, and returns how many they were.
int passLull(World& world, const Rulebook& rules, int most);

} // namespace understudy
