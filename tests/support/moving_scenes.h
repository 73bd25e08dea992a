#pragma once

#include "core/engine/tick.h"

// Scenes off the grid that serve as both tests and benchmarks.
namespace understudy {

World startOf(const Rulebook& rules);
World played(World world, const Rulebook& rules, int ticks);

/// So many tumbling crates and balls, above a bin. With `stirred`, a paddle goes to and fro through the heap,
/// so that it never sleeps.
Game heapOf(int bodies, bool stirred);

/// A side-scrolling level of that length, with steps, coins and waiting enemies all along it. The hero and
/// nine enemies are awake at its start.
Game longLevel(int cells);

/// Fires shots at the top speed, from random places and at random angles, at a wall one cell thick. Returns
/// how many got to its far side.
int shotsThatPass(Motion motion, int shots, std::uint64_t seed);

} // namespace understudy
