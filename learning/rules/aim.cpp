#include "learning/rules/aim.h"

#include "core/model/lists.h"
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
        const Thing& before = trace_.before;
        if (trace_.added) {
            Aim& arrival = add(Aspect::Arrival);
            arrival.kind = trace_.after.kind;
            arrival.cell = trace_.put.value_or(before.cell());
        } else if (trace_.put && (*trace_.put != before.cell() || *trace_.put == before.home)) {
            add(Aspect::Position).cell = *trace_.put;
        }
        if (!trace_.added && trace_.after.kind != before.kind)
            add(Aspect::Identity).kind = trace_.after.kind;
        readDrags();
    }

private:
    Aim& add(Aspect aspect) {
        Aim aim{aspect, trace_.before, trace_.added};
        if (trace_.added)
            aim.object.kind = trace_.after.kind;
        aim.startsAfresh = trace_.added || trace_.put;
        return aims_.emplace_back(std::move(aim));
    }

    /// A Put takes no time, so a drag before it is lost, unless it is what the object is to keep doing.
    std::vector<Stroke> liveStrokes() const {
        std::vector<Stroke> strokes = trace_.strokes;
        std::erase_if(strokes, [&](const Stroke& stroke) { return stroke.beforePut; });
        if (strokes.empty() && !trace_.strokes.empty() &&
            (lesson_.repeat || trace_.strokes.back().path.empty()))
            strokes.push_back(trace_.strokes.back());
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

    bool clearsTheWay() const {
        return anyOf(lesson_.sketch.traces(), [&](const Trace& other) {
            return other.before.id == event_.other.id &&
                   (other.deleted || other.after.position != other.before.position ||
                    !lesson_.rules.kind(other.after.kind).solid);
        });
    }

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
        const Stroke& first = strokes.front();
        const bool straight = !first.direction.isZero();
        if (isStoppedMover() && !first.path.empty() &&
            (straight ? first.direction : first.path.front()) == event_.direction) {
            if (!clearsTheWay())
                add(Aspect::Passage);
            // The hop that it was already making explains the drag.
            if (straight && strokes.size() == 1)
                return;
        }

        if (const Stroke& last = strokes.back(); lesson_.repeat || last.path.empty() || changesCourse(last)) {
            Aim& course = add(Aspect::Course);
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

void addTally(const gesture::Count& count, const Sketch& sketch, std::vector<Aim>& aims) {
    const Trace* owner =
        findIf(sketch.traces(), [&](const Trace& trace) { return trace.before.id == count.object; });
    if (!owner)
        aims.push_back({.aspect = Aspect::Tally, .count = count});
    else if (!owner->deleted)
        aims.push_back(
            {.aspect = Aspect::Tally, .object = owner->before, .isAdded = owner->added, .count = count});
}

} // namespace

std::vector<Aim> aimsOf(const Lesson& lesson) {
    std::vector<Aim> aims;
    for (const Trace& trace : lesson.sketch.traces())
        TraceReader(trace, lesson, aims).read();

    Aim ending{Aspect::Ending};
    for (const Gesture& gesture : lesson.sketch.gestures()) {
        if (const auto* count = std::get_if<gesture::Count>(&gesture))
            addTally(*count, lesson.sketch, aims);
        else if (const auto* win = std::get_if<gesture::Win>(&gesture))
            ending = {.aspect = Aspect::Ending, .standing = Standing::Won, .winner = win->winner};
        else if (std::holds_alternative<gesture::Lose>(gesture))
            ending = {.aspect = Aspect::Ending, .standing = Standing::Lost};
    }
    if (ending.standing != Standing::Playing)
        aims.push_back(ending);
    std::ranges::stable_sort(aims, {}, &Aim::aspect);
    return aims;
}

bool wasMoving(const Thing& object, const Sketch& sketch) {
    const std::optional<Object> found = sketch.asked().find(object);
    return found && found->drive.movesByItself();
}

bool wasStopped(const Thing& object, const Event& event) {
    return (event.cause == Cause::Blocked || event.cause == Cause::Edge) && object.id == event.mover.id;
}

} // namespace understudy
