#pragma once

#include "core/engine/flight.h"
#include "core/model/boxed.h"
#include "core/model/kind.h"
#include "core/model/shared.h"

namespace understudy {

/// What an object is and where: all that is left of it while it rests.
struct Thing {
    ObjectId id{};
    KindId kind{};
    /// What it was before it last changed; its own kind if it never has.
    KindId formerKind{};
    Point position;
    Size size;
    /// Where it came into being.
    Cell home;
    /// The way that it last went or tried to go; zero until then.
    Cell facing;
    /// Degrees clockwise. For a piece, or what physics turns, from level; for the rest, from `facing`.
    Fixed slant = 0;
    /// For a straight piece of a drawn line, which nothing moves: its length in thousandths of a cell.
    std::uint16_t span = 0;
    /// Its kind waits, and it has not started yet.
    bool dormant = false;

    /// Off the grid these two are the nearest.
    Cell cell() const { return position.cell(); }
    Area area() const { return {cell(), size}; }
    bool exists() const { return id != ObjectId::None; }
    bool isPiece() const { return span != 0; }
    Point centre() const { return position + Point{size.width * fixedOne / 2, size.height * fixedOne / 2}; }
    /// The way that it faces, exactly, as a unit vector.
    Point bearing() const;
    /// Sets `facing` and `slant`. Zero changes nothing.
    void faceAlong(Point direction);

    friend bool operator==(const Thing&, const Thing&) = default;
};

/// Ties between objects go by this, never by id or by the order of placing.
inline bool comesBefore(const Thing& a, const Thing& b) {
    if (a.position != b.position)
        return a.position < b.position;
    return a.kind != b.kind ? a.kind < b.kind : a.home < b.home;
}

/// Progress along a path; without a path, none.
struct Journey {
    Shared<Path> path;
    std::size_t next = 0;

    friend bool operator==(const Journey&, const Journey&) = default;
};

/// A hop takes this long. Every tick takes the kind's `milliCellsPerSecond` off a wait.
constexpr int hopTime = ticksPerSecond * milliCellsPerCell;

/// A way of moving that chooses each hop afresh.
enum class Pursuit : std::uint8_t {
    None,
    Chase,
    /// Chases with only the moves that the keys give its quarry.
    Track,
    Flee,
    Wander,
    Pointer,
    PointerAcross,
    PointerUpDown
};

/// An age counts this much a tick, at the usual pace.
constexpr int agePerTick = 100;
constexpr int oldestAge = 2'000'000'000;

/// An object's behaviours. It may have several: strides and an errand come first, then it goes back to
/// its route or heading.
struct Drive {
    Cell stride;
    int stridesLeft = 0;
    /// Walked once.
    Journey errand;
    /// Walked again and again.
    Journey route;
    Cell heading;
    /// A turn to take at the next opening.
    Cell wish;
    /// The heading of its last hop, while it has not stopped since.
    Cell travel;

    /// The hop under way, for the picture to glide along.
    Cell hop;
    /// Counts down to the next hop.
    int hopWait = 0;
    /// A hop that was just blocked, and the countdown to trying that one again.
    Cell refused;
    int retryWait = 0;

    /// The way that a pattern is moving it, until it lands.
    Cell drift;
    /// In percent, on top of its kind's speed.
    int pace = 0;
    /// Since it came to be what it is. It is kept only for kinds that have a timer.
    int age = 0;
    /// What it rides on or, if it `trails`, follows.
    ObjectId leader{};
    bool trails = false;
    Pursuit pursuit = Pursuit::None;
    Group quarry;
    Boxed<Flight> flight;

    bool hasErrand() const { return stridesLeft > 0 || errand.path || (flight && flight->errand.curve); }
    bool movesByItself() const {
        return route.path || !heading.isZero() || pursuit != Pursuit::None || (flight && flight->route.curve);
    }
    bool followsPointer() const { return pursuit >= Pursuit::Pointer; }
    bool rides() const { return leader != ObjectId::None && !trails; }
    bool isIdle() const {
        return !flight && !hasErrand() && !movesByItself() && hopWait <= 0 && retryWait <= 0 && pace == 0 &&
               age == 0 && leader == ObjectId::None;
    }
    /// The way that it goes by itself; zero if it does not.
    Cell course() const { return route.path ? (*route.path)[route.next] : heading; }
    /// The same, exactly, as a unit vector.
    Point exactCourse() const;
    /// `heading`, exactly, as a unit vector.
    Point exactHeading() const;
    /// Sets both.
    void headAlong(Point unit);
    /// The hop that it will try next; zero if none.
    Cell nextHop() const;
    /// Lets one tick pass, at the kind's speed.
    void countDown(int milliCellsPerSecond);
    /// Notes that `nextHop` was made.
    void finishHop();
    void dropErrand();
    /// Drops every way of moving by itself. The hop under way still takes its time.
    void stop();

    friend bool operator==(const Drive&, const Drive&) = default;
};

struct Object : Thing {
    Drive drive;

    const Thing& thing() const { return *this; }

    friend bool operator==(const Object&, const Object&) = default;
};

} // namespace understudy
