#pragma once

#include "core/model/curve.h"
#include "core/model/ids.h"
#include "core/model/key.h"
#include "core/model/shared.h"
#include "core/physics/push.h"

namespace understudy {

/// Progress along a curve; without a curve, none.
struct Tour {
    Shared<Curve> curve;
    std::size_t leg = 0;
    /// How much of that leg is behind it, in cells.
    Fixed done = 0;

    /// Goes on by so many cells, and returns the move that makes. At the end it starts again or is over.
    Point advance(Fixed cells, bool repeats);

    friend bool operator==(const Tour&, const Tour&) = default;
};

/// Something that a mover is up against. More of the same, such as the next tile of a floor, is no new event.
struct Brush {
    /// None for the edge of the board.
    std::optional<KindId> kind;
    Cell side;

    friend bool operator==(const Brush&, const Brush&) = default;
};

/// Where a jump can be made from.
enum class Footing : std::uint8_t {
    Ground,
    /// The ground, and then once more in the air.
    Double,
    Anywhere
};

struct Jump {
    /// Cells a second.
    Fixed rise = 0;
    /// Cells a second to the right; none to go on as before.
    std::optional<Fixed> across;
    Footing footing = Footing::Ground;
    /// Letting go of this cuts it short.
    std::optional<Key> key;

    friend bool operator==(const Jump&, const Jump&) = default;
};

/// What held keys ask of a thing in this tick. The end of a tick empties it.
struct Controls {
    Point steer;
    /// Degrees a second.
    int turn = 0;
    bool thrusts = false;

    friend bool operator==(const Controls&, const Controls&) = default;
};

/// The part of an object's behaviours that only things off the grid have. A body with none is asleep.
struct Flight {
    static constexpr int longInTheAir = 60;

    /// A unit vector that makes `Drive::heading` exact. It counts only while that is its nearest direction.
    Point course;
    /// Cells a second: all of a body's motion, or what a free thing has from thrust.
    Point velocity;
    /// Degrees a second.
    Fixed spin = 0;
    /// Travelled once.
    Tour errand;
    /// Travelled again and again.
    Tour route;
    Controls controls;
    /// How far it went in the last tick, for its picture to glide along and for what it carries.
    Point moved;

    /// It has moved on from where it was put.
    bool underWay = false;
    /// Solid things that it is inside, and that are not in its way until it has left them.
    std::vector<ObjectId> passing;
    std::vector<Brush> brushes;

    // The rest is for bodies.
    std::vector<Push> pushes;
    /// Cells a second to the right, of what it last stood on.
    Fixed carried = 0;
    int stillTicks = 0;
    /// Since a cart began trying to get back on its wheels; 0 if it is not.
    int struggleTicks = 0;
    /// It has moved since it last came to rest.
    bool restless = false;
    /// Since it last stood on something, up to `longInTheAir`.
    int airTicks = longInTheAir;
    /// Since then too.
    int jumps = 0;
    /// It flies on as it was sent, until it lands or is steered.
    bool thrown = false;
    /// While it rises: the key that is cutting its jump short by coming up.
    std::optional<Key> risesOn;
    /// A jump asked for just before landing, and for how many more ticks it will be made.
    Jump early;
    int earlyTicks = 0;

    friend bool operator==(const Flight&, const Flight&) = default;
};

} // namespace understudy
