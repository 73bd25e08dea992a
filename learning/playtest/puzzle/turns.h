#pragma once

#include "learning/playtest/challenge.h"

// Games in which all is still between one move and the next.
namespace understudy::bots::puzzle {

/// Whether anything is on its way somewhere, or trying to be.
bool anyHasOrders(const World& world);

/// The ticks until every hop, and every wait to try one again, has run out.
int ticksOfWaiting(const World& world, const Rulebook& rules);

/// Plays the input, and on until all is still or only presses against what is in its way. Returns the ticks.
/// A world that runs away or never comes to rest counts as lost.
int playTurn(World& world, const Rulebook& rules, const Input& input, Onlooker* onlooker = nullptr);

/// The kinds whose things some rule can move, turn, make, change or take away. The rest never change.
std::vector<KindId> looseKindsOf(const Rulebook& rules);

/// Whether it is on the grid, of a puzzle's size, and comes to rest when it is left alone.
bool isTurnBased(const Challenge& challenge);

} // namespace understudy::bots::puzzle
