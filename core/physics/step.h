#pragma once

#include "core/model/hull.h"
#include "core/model/kind.h"
#include "core/physics/push.h"

#include <span>

// One step of Box2D, as a pure function. Box2D cannot save or restore a world, so each step builds a new one
// from these values, and the pushes that they carry are all that it needs to remember.
namespace understudy::physics {

/// One side of something that bodies cannot move. Going from `from` to `to`, its outside is on the left as
/// the board is seen. If those two are the same, it is a disc.
struct Wall {
    /// Where the outline comes from and goes on to, so that nothing catches on a joint.
    Point before;
    Point from;
    Point to;
    Point after;
    Fixed radius = 0;
    /// Cells a second.
    Point velocity;
    Stuff stuff;
    /// The same from step to step. See `Push::other`.
    std::uint32_t name = 0;
};

struct Body {
    enum class Grips : std::uint8_t { Everything, Floors, Nothing };

    /// Not turned: `degrees` does that. It is at least a tenth of a cell each way.
    Hull hull;
    Fixed degrees = 0;
    /// Cells and degrees a second. A step moves nothing further than two cells.
    Point velocity;
    Fixed spin = 0;

    Stuff stuff;
    Shape shape = Shape::Box;
    Grips grips = Grips::Everything;
    bool turns = false;
    /// It slides as easily as wheels would roll.
    bool rolls = false;
    /// Its head and feet are narrower, so it slips into gaps and past corners.
    bool tapers = false;
    /// It is swept against other bodies too, and not only against walls.
    bool swift = false;
    /// Two bodies collide if either is.
    bool solid = false;

    /// As for a wall.
    std::uint32_t name = 0;
    /// The names of bodies that it goes through.
    std::vector<std::uint32_t> passes;
    /// No other body meets these.
    std::vector<Wall> walls;
    std::vector<Push> pushes;
};

/// Two things that pushed on each other in the step.
struct Meeting {
    std::size_t body = 0;
    /// One of that body's walls, or another body.
    std::size_t other = 0;
    bool isWall = false;
    /// From the first to the second.
    Point normal;
};

/// Moves the bodies on by a tick. Gravity is the caller's to add. The same bodies in the same order give the
/// same bits, in any one build. A meeting may be listed twice.
std::vector<Meeting> step(std::span<Body> bodies);

} // namespace understudy::physics
