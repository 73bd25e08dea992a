#pragma once

#include "core/engine/scene.h"

namespace understudy {

/// Where one object would go.
struct Ghost {
    ObjectId object{};
    KindId kind{};
    Size size;
    /// Its top-left cell, hop by hop, from where it is once the rule has acted. Never empty. Cells that
    /// are not neighbours mean a jump.
    std::vector<Cell> trail;
    /// Off the grid: exactly where it goes, of which `trail` has the nearest cells. Empty on the grid.
    std::vector<Spot> line;
    /// As it is at the end.
    Thing last;
};

/// No more than this many are drawn at once.
constexpr std::size_t mostGhosts = 40;
/// The trail of a thing that keeps going has at least this many cells.
constexpr std::size_t shortestTrail = 5;

/// The event the way round that its rule speaks of it.
Event asItsRuleSees(const Event& event, const Scene& scene);

/// Plays the outcome, and adds the things that it moves or sets moving to `moved`. Says whether it lets the
/// mover through.
bool playOut(const Outcome& outcome, const Event& event, Scene& scene, std::vector<Thing>& moved);

/// Plays a little of a settled world, in which only those things move.
std::vector<Ghost> ghostsOf(World world, const std::vector<Thing>& moved, const Rulebook& rules);

} // namespace understudy
