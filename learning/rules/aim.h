#pragma once

#include "core/actions/verb.h"
#include "learning/rules/sketch.h"

namespace understudy {

/// One thing that the maker showed about one object, or about the game: what a part of the rule must
/// bring about. Only the fields of its aspect are set.
struct Aim {
    Aspect aspect{};
    /// As it was when asked, or as it was added. It does not exist for the game.
    Thing object;
    bool isAdded = false;

    /// Arrival, Identity
    KindId kind{};
    /// Arrival, Position
    Cell cell;
    /// Course, Errand. A course with no path is a stop.
    Path path;
    /// Course, Errand: set if the drag was meant straight.
    Cell direction;
    /// Course, Errand: the object was put somewhere first, so how it had been moving no longer counts.
    bool startsAfresh = false;
    /// Tally
    gesture::Count count;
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
};

/// Splits an answer into its aims, in the order in which their actions are played.
std::vector<Aim> aimsOf(const Lesson& lesson);

/// Whether the object moved by itself when the question was asked.
bool wasMoving(const Thing& object, const Sketch& sketch);

/// Whether the event stopped a hop of this object's.
bool wasStopped(const Thing& object, const Event& event);

} // namespace understudy
