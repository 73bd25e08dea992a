#include "learning/rules/aim.h"

#include "core/actions/remarks.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/rules/free_aims.h"
#include "learning/rules/snap.h"

namespace understudy {
namespace {

using Stroke = Trace::Stroke;

/// Reads the aims of one object's trace.
class TraceReader {
public:
    TraceReader(const Trace& trace, const Lesson& lesson, std::vector<Aim>& aims)
        : trace_(trace), lesson_(lesson), event_(lesson.event), aims_(aims) {}

    void read() {
        if (trace_.deleted) {
            if (!trace_.added)
                add(Aspect::Removal);
            return;
        }
        const bool swaps = isDraggedIntoSwap();
        readPlace(swaps);
        if (!trace_.added && trace_.after.kind != trace_.before.kind)
            add(Aspect::Identity);
        if (trace_.pace != 0)
            add(Aspect::Pace).percent = trace_.pace;
        if (!trace_.facing.isZero()) {
            Aim& aim = add(Aspect::Facing);
            aim.direction = trace_.facing;
            aim.way = exactWayOf(trace_.facing, trace_.slant);
        }
        readLink();
        if (isOffGrid(trace_.after, lesson_.rules) && !swaps)
            std::ranges::move(freeAimsOf(trace_, lesson_), std::back_inserter(aims_));
        else if (event_.cause == Cause::Pattern && !trace_.added)
            readPatternDrags();
        else if (!swaps)
            readDrags();
    }

private:
    Aim& add(Aspect aspect) { return aims_.emplace_back(aimAt(aspect, trace_, lesson_.rules)); }

    void readPlace(bool swaps) {
        const Thing& before = trace_.before;
        Point put = trace_.put ? Point::of(*trace_.put) + trace_.fine : before.position;
        if (swaps)
            put = trace_.after.position;
        if (!trace_.added && !trace_.where && put == before.position && trace_.put != before.home)
            return;
        Aim& aim = add(trace_.added ? Aspect::Arrival : Aspect::Position);
        aim.cell = put.cell();
        aim.fine = aim.isOffGrid ? put.fine() : Point{};
    }

    /// The two of a collision have each been dragged to where the other was.
    bool isDraggedIntoSwap() const {
        const Trace* mover = lesson_.sketch.traceOf(event_.mover.id);
        const Trace* other = lesson_.sketch.traceOf(event_.other.id);
        return event_.cause == Cause::Blocked && !lesson_.repeat && takesPart(trace_.before, event_) &&
               mover != nullptr && other != nullptr && mover->after.cell() == other->before.cell() &&
               other->after.cell() == mover->before.cell();
    }

    void readLink() {
        if (trace_.followsPointer)
            add(Aspect::Link).followsPointer = true;
        const std::optional<Object> leader = lesson_.sketch.shown().find(trace_.leader.id);
        if (!trace_.leader.exists() || !leader)
            return;
        Aim& aim = add(Aspect::Link);
        aim.leader = leader->thing();
        aim.trails = !leader->area().overlaps(trace_.after.area());
    }

    /// A pattern is looked for again after each hop, so a drag shows only how a move begins.
    void readPatternDrags() {
        if (trace_.strokes.empty())
            return;
        Path path;
        for (const Stroke& stroke : trace_.strokes)
            if (stroke.direction.isZero())
                path.insert(path.end(), stroke.path.begin(), stroke.path.end());
            else
                path.push_back(stroke.direction);
        while (path.size() > 1 && path.back() == path[path.size() - 2])
            path.pop_back();
        if (path.empty())
            return;
        World world = lesson_.sketch.asked();
        Aim& aim = add(Aspect::Errand);
        aim.path = roundedCorners(path, trace_.before, Scene(world, lesson_.rules));
        aim.direction = isUniform(aim.path) ? aim.path.front() : Cell{};
    }

    /// A fleet's drop and turn may be drawn in one go: a short leg, and then one away from what stopped it.
    void splitTurnBack(std::vector<Stroke>& strokes) const {
        const Stroke last = strokes.back();
        if (!isStoppedMover() || !wasMoving(trace_.before, lesson_.sketch) || !last.direction.isZero() ||
            last.path.empty())
            return;
        const auto corner = std::ranges::find(last.path, -event_.direction);
        const Path aside(last.path.begin(), corner);
        const Path back(corner, last.path.end());
        if (aside.empty() || back.empty() || !isUniform(aside) || !isUniform(back) ||
            dot(aside.front(), back.front()) != 0)
            return;
        strokes.back() = {last.from, aside, aside.front()};
        strokes.push_back({last.from + endOf(aside), back, back.front()});
    }

    std::vector<Stroke> liveStrokes() const {
        std::vector<Stroke> strokes = liveStrokesOf(trace_, lesson_.repeat);
        // Whoever drags more the way that the key points than across it means exactly that way.
        const Cell way = event_.cause == Cause::Press ? wayOf(event_.key) : Cell{};
        for (Stroke& stroke : strokes) {
            const int along = dot(endOf(stroke.path), way);
            if (!stroke.direction.isZero() && along > std::abs(dot(endOf(stroke.path), turnedLeft(way))))
                stroke = {stroke.from, Path(static_cast<std::size_t>(along), way), way};
        }
        return strokes;
    }

    bool isStoppedMover() const { return !trace_.put && wasStopped(trace_.before, event_); }

    /// No key moves it, and its start rule does, if only for a few cells.
    bool setsOffByItself() const {
        const Rule* start = lesson_.rules.forStart(trace_.before.kind);
        return start != nullptr && !lesson_.rules.traits(trace_.before.kind).steered &&
               anyAction(*start, [](const Action& action) { return action.verb->aspect == Aspect::Errand; });
    }

    /// A thing that moves by itself has a new course, under either Done, when it is dragged away from what
    /// stopped it or, after a turn into a wall, on the way that it had been going.
    bool changesCourse(const Stroke& stroke) const {
        const std::optional<Object> mover = lesson_.sketch.asked().find(trace_.before);
        if (!isStoppedMover() || !mover || stroke.direction.isZero() ||
            !(mover->drive.movesByItself() || setsOffByItself()))
            return false;
        const Cell way = stroke.direction;
        const bool away = way.x * event_.allSides.x < 0 || way.y * event_.allSides.y < 0;
        return away || (way == mover->drive.travel && way != event_.direction);
    }

    void readDrags() {
        std::vector<Stroke> strokes = liveStrokes();
        if (strokes.empty())
            return;
        splitTurnBack(strokes);
        const Stroke& first = strokes.front();
        const bool straight = !first.direction.isZero();
        if (isStoppedMover() && !first.path.empty() &&
            (straight ? first.direction : first.path.front()) == event_.direction) {
            if (!isWayCleared(lesson_))
                add(Aspect::Passage);
            // The hop that it was already making explains the drag.
            if (straight && strokes.size() == 1)
                return;
        }

        const Stroke& last = strokes.back();
        const Bearing bearing = bearingOf(last, trace_, lesson_.sketch, lesson_.rules);
        if (lesson_.repeat || last.path.empty() || changesCourse(last) ||
            (event_.cause == Cause::Start && bearing.isPursuit())) {
            Aim& course = add(Aspect::Course);
            course.bearing = bearing;
            course.path = last.path;
            course.direction = last.direction;
            strokes.pop_back();
        }
        Path errand;
        for (const Stroke& stroke : strokes)
            errand.insert(errand.end(), stroke.path.begin(), stroke.path.end());
        if (errand.empty())
            return;
        Aim& aim = add(Aspect::Errand);
        aim.direction = isUniform(errand) ? errand.front() : Cell{};
        aim.path = std::move(errand);
    }

    const Trace& trace_;
    const Lesson& lesson_;
    const Event& event_;
    std::vector<Aim>& aims_;
};

void addTally(const gesture::Count& count, const Lesson& lesson, std::vector<Aim>& aims) {
    const Trace* owner = lesson.sketch.traceOf(count.object);
    if (!owner)
        aims.push_back({.aspect = Aspect::Tally, .count = count});
    else if (!owner->deleted)
        aims.emplace_back(aimAt(Aspect::Tally, *owner, lesson.rules)).count = count;
}

void addRemark(const Remark& remark, std::vector<Aim>& aims) {
    const Aspect aspect = actionOf(remark).verb->aspect;
    if (!anyOf(aims, [&](const Aim& aim) { return aim.aspect == aspect && aim.text == remark.text; }))
        aims.push_back({.aspect = aspect, .text = remark.text});
}

/// The maker may well add one thing after another along the line.
bool isMoreInk(const Trace& trace, const Lesson& lesson, const std::vector<Aim>& aims) {
    return trace.added && showsInk(trace.before, lesson) && anyOf(aims, [&](const Aim& aim) {
               return aim.aspect == Aspect::Arrival && aim.kind == trace.after.kind &&
                      showsInk(aim.object, lesson);
           });
}

} // namespace

std::vector<Aim> aimsOf(const Lesson& lesson) {
    std::vector<Aim> aims;
    for (const Trace& trace : lesson.sketch.traces())
        if (!isMoreInk(trace, lesson, aims))
            TraceReader(trace, lesson, aims).read();

    Aim ending{Aspect::Ending};
    for (const Gesture& gesture : lesson.sketch.gestures()) {
        if (const auto* count = std::get_if<gesture::Count>(&gesture))
            addTally(*count, lesson, aims);
        else if (const std::optional<Remark> remark = remarkOf(gesture))
            addRemark(*remark, aims);
        else if (const auto* win = std::get_if<gesture::Win>(&gesture))
            ending = {.aspect = Aspect::Ending, .standing = Standing::Won, .winner = win->winner};
        else if (std::holds_alternative<gesture::Lose>(gesture))
            ending = {.aspect = Aspect::Ending, .standing = Standing::Lost};
    }
    if (ending.standing != Standing::Playing)
        aims.push_back(ending);
    // What appears by chance comes first, so that the rest can appear beside it.
    std::ranges::stable_sort(aims, {}, [](const Aim& aim) {
        return std::pair(aim.aspect, aim.aspect == Aspect::Arrival && !aim.where && !aim.anyOne);
    });
    return aims;
}

Aim aimAt(Aspect aspect, const Trace& trace, const Rulebook& rules) {
    Aim aim{aspect, trace.before, trace.added, trace.all, trace.anyOne, trace.where};
    aim.kind = aspect >= Aspect::Identity || trace.added ? trace.after.kind : trace.before.kind;
    aim.isOffGrid = rules.kind(aim.kind).motion != Motion::Grid;
    if (trace.added)
        aim.object.kind = trace.after.kind;
    aim.startsAfresh = trace.added || trace.put;
    return aim;
}

std::vector<Stroke> liveStrokesOf(const Trace& trace, bool repeat) {
    std::vector<Stroke> strokes = trace.strokes;
    std::erase_if(strokes, [&](const Stroke& stroke) { return stroke.beforePut; });
    if (strokes.empty() && !trace.strokes.empty() && (repeat || trace.strokes.back().path.empty()))
        strokes.push_back(trace.strokes.back());
    return strokes;
}

bool isWayCleared(const Lesson& lesson) {
    return anyOf(lesson.sketch.traces(), [&](const Trace& other) {
        return other.before.id == lesson.event.other.id &&
               (other.deleted || other.after.position != other.before.position ||
                !lesson.rules.kind(other.after.kind).solid);
    });
}

bool showsInk(const Thing& added, const Lesson& lesson) {
    const Trace* trace = lesson.sketch.traceOf(added.id);
    return lesson.event.cause == Cause::Stroke && trace != nullptr && trace->strokes.empty() &&
           !trace->where && !trace->anyOne && trace->facing.isZero() && trace->pace == 0 &&
           !trace->leader.exists() && !trace->followsPointer;
}

bool wasMoving(const Thing& object, const Sketch& sketch) {
    const std::optional<Object> found = sketch.asked().find(object);
    return found && found->drive.movesByItself();
}

bool takesPart(const Thing& object, const Event& event) {
    return object.exists() &&
           (object.id == event.other.id || (object.id == event.mover.id && event.cause != Cause::Release));
}

bool wasStopped(const Thing& object, const Event& event) {
    return (event.cause == Cause::Blocked || event.cause == Cause::Edge) && object.id == event.mover.id;
}

Point courseOf(const Event& event) { return event.course.isZero() ? unitOf(event.direction) : event.course; }

Point normalOf(const Event& event) { return event.normal.isZero() ? unitOf(event.side) : event.normal; }

} // namespace understudy
