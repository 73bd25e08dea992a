#pragma once

#include "core/actions/verb.h"
#include "learning/rules/bearing.h"
#include "learning/rules/sketch.h"

namespace understudy {

/// One thing that the maker showed about one object, or about the game: what a part of the rule must
/// bring about. Only the fields of its aspect are set.
struct Aim {
    Aspect aspect{};
    /// As it was when asked, or as it was added. It does not exist for the game.
    Thing object;
    bool isAdded = false;

    /// The chips that were put on it.
    bool all = false;
    bool anyOne = false;
    std::optional<gesture::Dice::How> where;

    /// The kind that it is once this aim is met.
    KindId kind{};
    /// That kind is free or physical.
    bool isOffGrid = false;
    /// Arrival, Position
    Cell cell;
    Point fine;
    /// Course, Errand, Impulse. A course with no path is a stop. Off the grid the path is only the nearest.
    Path path;
    FreeDrag drag;
    /// Facing; and Course and Errand, if the drag was meant straight.
    Cell direction;
    /// Off the grid: the same exactly, as a unit vector.
    Point way;
    /// Course, Errand: the object was put somewhere first, so how it had been moving no longer counts.
    bool startsAfresh = false;
    /// Course
    Bearing bearing;
    /// Pace
    int percent = 0;
    /// Link
    Thing leader;
    bool trails = false;
    bool followsPointer = false;
    /// Tally
    gesture::Count count;
    /// Sound, Message
    std::string text;
    /// Ending
    Standing standing{};
    Winner winner;

    Point position() const { return Point::of(cell) + fine; }
    /// It is a turn or a drag of something off the grid.
    bool isFreeMotion() const { return isOffGrid && aspect >= Aspect::Facing && aspect <= Aspect::Impulse; }
};

/// Everything that the learner reads about one answer.
struct Lesson {
    const Event& event;
    const Sketch& sketch;
    const Rulebook& rules;
    bool repeat = false;
    /// The demonstration that holds it, if one does yet.
    DemonstrationId id{};
    /// How the rule's earlier examples can be read. No two drags off the grid are quite alike, so these are
    /// tried too.
    std::span<const Action> precedents;
};

/// Splits an answer into its aims, in the order in which their actions are played.
std::vector<Aim> aimsOf(const Lesson& lesson);

/// The fields that every aim of the trace has.
Aim aimAt(Aspect aspect, const Trace& trace, const Rulebook& rules);

/// A Put takes no time, so a drag before it is lost, unless it is what the object is to keep doing.
std::vector<Trace::Stroke> liveStrokesOf(const Trace& trace, bool repeat);

/// Whether the answer takes away what the mover ran into.
bool isWayCleared(const Lesson& lesson);

/// Whether the added thing says what the player's line is made of.
bool showsInk(const Thing& added, const Lesson& lesson);

/// Whether the object moved by itself when the question was asked.
bool wasMoving(const Thing& object, const Sketch& sketch);

/// Whether the object takes part in the event. The mover of a `release` only stands for its kind.
bool takesPart(const Thing& object, const Event& event);
/// Whether the event stopped a hop of this object's.
bool wasStopped(const Thing& object, const Event& event);

// The event's `direction` and `side` as unit vectors, on the grid or off it.
Point courseOf(const Event& event);
Point normalOf(const Event& event);

} // namespace understudy
