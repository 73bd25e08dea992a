#pragma once

#include "core/engine/shapes.h"
#include "core/physics/step.h"

// What is round one body, as a step of physics needs it. Only this is given to Box2D, so a level's size costs
// nothing.
namespace understudy {

/// Something solid that is not a body.
struct Fixture {
    Thing thing;
    /// Where it was as the tick began, and how far it has gone since.
    Hull hull;
    Point move;
    /// It is whole cells that stay where they are, and so can be merged with others into one flat wall.
    bool isBlock = false;
};

/// What a wall is the side of: one thing, a run of still blocks in these cells or, with neither, the board.
struct WallSource {
    Thing thing;
    std::optional<Area> run;
    /// From the body to the wall.
    Cell side;
};

struct Surroundings {
    /// It goes no further than this in the step, in any direction.
    Fixed reach = 0;
    /// The cells that it can reach, and the things over them or close by.
    Area cells;
    std::vector<Thing> things;
    /// Those that can stop it, by position.
    std::vector<Fixture> fixtures;
    /// One for each wall.
    std::vector<WallSource> sources;
};

/// Fills in `things` and `fixtures`. It keeps what it has if that covers the new reach.
void survey(Surroundings& around, const Object& body, Fixed reach, const Scene& scene);

/// A thing's name in `Push::other`. Its walls have the seven names after it.
constexpr std::uint32_t pushNameOf(ObjectId id) {
    return (static_cast<std::uint32_t>(id) << 3U) & 0x7FFF'FFFFU;
}

} // namespace understudy
