#pragma once

#include "core/engine/referee.h"
#include "core/engine/shapes.h"

// The touches and partings that a move off the grid makes, however fast it is.
namespace understudy {

/// Up, down, left or right: a body is on top of something or beside it, and never both.
constexpr Cell nearestSide(Point normal) {
    const auto signOf = [](Fixed part) { return part < 0 ? -1 : 1; };
    return normal.x * signOf(normal.x) > normal.y * signOf(normal.y) ? Cell{signOf(normal.x), 0}
                                                                     : Cell{0, signOf(normal.y)};
}

/// Where something was before a move, and where it is after.
struct Sweep {
    Hull from;
    Hull to;

    Point move() const { return to.centre - from.centre; }
};

struct Graze {
    Thing other;
    /// None if they overlapped from the start.
    std::optional<Impact> touch;
    bool parts = false;
};

/// Adds to `grazes` if the two came to overlap, or ceased to.
void noteGraze(std::vector<Graze>& grazes, const Thing& mover, const Sweep& own, const Thing& other,
               const Sweep& others, const Scene& scene);

/// Raises them in the order that they happened, for as long as the mover stays where it is.
void raiseGrazes(Referee& referee, const Thing& mover, Point course, std::vector<Graze> grazes);

/// Forgets the solid things that it was going through, and has now left.
void prunePassing(Object& object, std::span<const Thing> near, const Rulebook& rules);

} // namespace understudy
