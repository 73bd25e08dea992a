#pragma once

#include "learning/playtest/plan.h"

namespace understudy::bots {

/// Adds the few places worth pointing at: a little way and a long way from what follows the pointer, and
/// where it would meet the nearest thing on the move with its middle or with either end.
void listPointings(const World& world, const Rulebook& rules, std::vector<Act>& acts);

} // namespace understudy::bots
