#pragma once

#include "core/engine/rulebook.h"
#include "core/model/lists.h"
#include "core/model/result.h"
#include "learning/rules/free_drag.h"

namespace understudy {

/// What the gestures on one object add up to.
struct Trace {
    /// As it was when asked or, if the answer adds it, as it was added.
    Thing before;
    /// As the sketch now shows it.
    Thing after;
    bool added = false;
    bool deleted = false;
    /// Where it was last put and, off the grid, from there to exactly where.
    std::optional<Cell> put;
    Point fine;
    /// Its drags, snapped to the grid, in order. An empty one is a stop.
    struct Stroke {
        Cell from;
        Path path;
        /// The nearest of the eight directions, if the hand meant a straight line; else zero.
        Cell direction;
        /// A later Put has moved the object away from where this ended.
        bool beforePut = false;
        /// In a game with things off the grid: exactly where it began, and the drag smoothed.
        Point start;
        FreeDrag free;
        bool isOffGrid = false;

        /// The positions that it takes the object through, without the hand's tremor.
        std::vector<Spot> line() const;
    };
    std::vector<Stroke> strokes;

    /// The way that it was last turned; zero if it was not.
    Cell facing;
    int slant = 0;
    /// Faster and Slower, added up.
    int pace = 0;
    /// What it was attached to, as the sketch then showed that.
    Thing leader;
    bool followsPointer = false;

    // The chips.
    bool all = false;
    bool anyOne = false;
    bool sometimes = false;
    /// Anywhere, InRow or InColumn.
    std::optional<gesture::Dice::How> where;
};

/// An answer being drawn: gestures, checked one by one, and the world as they leave it.
class Sketch {
public:
    explicit Sketch(World asked) : asked_(asked), shown_(std::move(asked)) {}

    /// Returns the object that the gesture was on, or added. A refused gesture changes nothing.
    Result<ObjectId> add(const Gesture& gesture, const Rulebook& rules);
    /// Sketches all the gestures.
    static Result<Sketch> of(const World& asked, std::span<const Gesture> gestures, const Rulebook& rules);

    /// The world as the event saw it.
    const World& asked() const { return asked_; }
    /// The same after the gestures: a dragged object is where its drag ended. Win and Lose leave no mark
    /// here.
    const World& shown() const { return shown_; }
    const std::vector<Gesture>& gestures() const { return gestures_; }
    /// One for each object touched, in the order of first touch.
    const std::vector<Trace>& traces() const { return traces_; }
    /// Null if the object has not been touched.
    const Trace* traceOf(ObjectId object) const {
        return findIf(traces_, [&](const Trace& trace) { return trace.before.id == object; });
    }

private:
    class Editor;

    World asked_;
    World shown_;
    std::vector<Gesture> gestures_;
    std::vector<Trace> traces_;
};

class Scene;

/// A hand cuts corners. A diagonal hop past a wall means going round it.
Path roundedCorners(const Path& path, Thing walker, const Scene& scene);

} // namespace understudy
