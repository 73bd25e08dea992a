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
    /// Arrival, Position
    Cell cell;
    /// Course, Errand. A course with no path is a stop.
    Path path;
    /// Facing; and Course and Errand, if the drag was meant straight.
    Cell direction;
    /// Course, Errand: the object was put somewhere first, so how it had been moving no longer counts.
    bool startsAfresh = false;
    /// Course
    Bearing bearing;
    /// Pace
    int percent = 0;
    /// Link
    Thing leader;
    bool trails = false;
    /// Tally
    gesture::Count count;
    /// Sound, Message
    std::string text;
    /// Ending
    Standing standing{};
    Winner winner;
};

/// Everything that the learner reads about one answer.
struct Lesson {
    const Event& event;
    const Sketch& sketch;
    const Rulebook& rules;
    bool repeat = false;
    /// The demonstration that holds it, if one does yet.
    DemonstrationId id{};
};

/// Splits an answer into its aims, in the order in which their actions are played.
std::vector<Aim> aimsOf(const Lesson& lesson);

/// Whether the object moved by itself when the question was asked.
bool wasMoving(const Thing& object, const Sketch& sketch);

/// Whether the object takes part in the event. The mover of a `release` only stands for its kind.
bool takesPart(const Thing& object, const Event& event);
/// Whether the event stopped a hop of this object's.
bool wasStopped(const Thing& object, const Event& event);

} // namespace understudy
