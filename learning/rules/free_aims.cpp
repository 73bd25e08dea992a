#include "learning/rules/free_aims.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/habits.h"

namespace understudy {
namespace {

/// A drag that rises less than this is no jump.
constexpr double lowestJump = 0.45;
/// A walker dragged within so many degrees of level is meant to walk. What is added may be thrown low.
constexpr double levelDegrees = 30;
/// Within so many of straight up, a drag is meant to show a height.
constexpr double uprightDegrees = 20;

/// Reads one object's drags.
class FreeReader {
public:
    FreeReader(const Trace& trace, const Lesson& lesson)
        : trace_(trace), lesson_(lesson), event_(lesson.event), rules_(lesson.rules),
          kind_(lesson.rules.kind(trace.after.kind)) {}

    std::vector<Aim> read() {
        const std::vector<Trace::Stroke> strokes = liveStrokesOf(trace_, lesson_.repeat);
        if (strokes.empty())
            return {};
        std::vector<FreeDrag> drags;
        drags.reserve(strokes.size());
        for (const Trace::Stroke& stroke : strokes)
            drags.push_back(asMeant(stroke.free));
        if (goesOnThrough(drags.front())) {
            if (!isWayCleared(lesson_))
                aims_.push_back(aimAt(Aspect::Passage, trace_, rules_));
            // The move that it was already making explains the drag.
            if (drags.size() == 1)
                return std::move(aims_);
        }
        if (readCourse(drags.back(), strokes.back()))
            drags.pop_back();
        std::erase_if(drags, [](const FreeDrag& drag) { return drag.isStop(); });
        if (!drags.empty()) {
            const FreeDrag whole = joined(drags);
            add(isTossed(whole) ? Aspect::Impulse : Aspect::Errand, whole, strokes.front());
        }
        return std::move(aims_);
    }

private:
    bool isKey() const { return event_.cause == Cause::Press; }
    bool isPlayers() const { return !trace_.added && (isKey() || rules_.traits(trace_.after.kind).steered); }

    /// Points to what it has just met, or is zero.
    Point obstacle() const {
        const bool glances = event_.cause == Cause::Touch && wasMoving(trace_.before, lesson_.sketch);
        if (trace_.put || (event_.cause != Cause::Blocked && event_.cause != Cause::Edge && !glances))
            return {};
        if (trace_.before.id == event_.mover.id)
            return normalOf(event_);
        return trace_.before.id == event_.other.id ? -normalOf(event_) : Point{};
    }

    /// Where only a direction is likely to be meant, a line that bows is still a line.
    FreeDrag asMeant(const FreeDrag& drag) const {
        constexpr double shortCells = 2.5;
        if (drag.isStop() || drag.roughWay.isZero())
            return drag;
        const bool isShort = drag.simplest().length <= shortCells;
        Point way = drag.roughWay;
        // Whoever drags more the way that the key points than across it means exactly that way. A short,
        // shaky drag may have been taken for a diagonal.
        if (const Cell keyWay = isKey() && !trace_.added ? wayOf(event_.key) : Cell{};
            !keyWay.isZero() && degreesBetween(way, unitOf(keyWay)) < (isShort ? 46 : 44) &&
            !spins(trace_.after.kind, rules_))
            way = unitOf(keyWay);
        if (const Point level{way.x < 0 ? -fixedOne : fixedOne, 0};
            kind_.falls() && degreesBetween(way, level) <= (trace_.added ? levelDegrees / 3 : levelDegrees))
            way = level;
        const bool isArc = kind_.falls() && drag.is(Curve::Family::Parabola) && rises(drag);
        const bool pointsTheWay = isKey() || !obstacle().isZero() || isShort;
        if (drag.is(Curve::Family::Line))
            return way == drag.roughWay ? drag : straightened(drag, way);
        return pointsTheWay && !isArc ? straightened(drag, way) : drag;
    }

    static bool rises(const FreeDrag& drag) { return drag.toss && drag.toss->height >= lowestJump; }

    /// Whether one push and gravity explain the drag.
    bool isTossed(const FreeDrag& drag) const {
        if (!kind_.falls() || drag.isStop() || !drag.toss)
            return false;
        if (drag.is(Curve::Family::Line))
            return rises(drag) && drag.roughWay.y < 0 &&
                   (isPlayers() || degreesBetween(drag.roughWay, {0, -fixedOne}) <= uprightDegrees);
        if (isPlayers())
            return rises(drag) && (drag.isArch() || !drag.is(Curve::Family::Wave));
        const bool bobs = lesson_.repeat && drag.isClosed() && event_.cause == Cause::Start;
        return drag.isArch() && !bobs && (rises(drag) || drag.is(Curve::Family::Parabola));
    }

    bool goesOnThrough(const FreeDrag& drag) const {
        constexpr double onwardDegrees = 45;
        constexpr double inwardDegrees = 80;
        if (trace_.put || !wasStopped(trace_.before, event_) || drag.isStop() ||
            !drag.is(Curve::Family::Line))
            return false;
        const double inward = degreesBetween(drag.roughWay, obstacle());
        return inward <= onwardDegrees ||
               (inward <= inwardDegrees && degreesBetween(drag.roughWay, courseOf(event_)) <= onwardDegrees);
    }

    /// It was going by itself, coasting or falling, and not just where the keys took it.
    bool wasFlying() const {
        const std::optional<Object> object = lesson_.sketch.asked().find(trace_.before);
        const bool coasts = object && object->drive.flight && !object->drive.flight->velocity.isZero();
        // What has been run into may have been set moving by just that.
        const bool isLoose = wasStopped(trace_.before, event_) && !rules_.traits(trace_.before.kind).walks;
        return wasMoving(trace_.before, lesson_.sketch) || (isLoose && (coasts || kind_.falls()));
    }

    /// Some straight drags set a thing going under either Done: a shot, a kick, and a bounce.
    bool setsGoing(const FreeDrag& drag, const Aim& aim) const {
        if (!drag.is(Curve::Family::Line))
            return false;
        if ((trace_.added && (isKey() || aim.bearing.aims)) || (kind_.falls() && drag.roughWay.y != 0))
            return true;
        if (event_.cause == Cause::Pattern)
            return wasMoving(trace_.before, lesson_.sketch);
        return leadsAway(drag.roughWay, obstacle()) && wasFlying();
    }

    /// Says whether the last drag is how the thing is to go on.
    bool readCourse(const FreeDrag& drag, const Trace::Stroke& stroke) {
        if (isTossed(drag))
            return false;
        const Aim& aim = add(Aspect::Course, drag, stroke);
        // A pattern is looked for again and again, so it need not keep anything going.
        const bool repeats = lesson_.repeat && event_.cause != Cause::Pattern;
        if (repeats || drag.isStop() || setsGoing(drag, aim) ||
            (event_.cause == Cause::Start && aim.bearing.homes && drag.is(Curve::Family::Line)))
            return true;
        aims_.pop_back();
        return false;
    }

    Aim& add(Aspect aspect, const FreeDrag& drag, const Trace::Stroke& stroke) {
        Aim& aim = aims_.emplace_back(aimAt(aspect, trace_, rules_));
        aim.drag = drag;
        if (drag.isStop())
            return aim;
        aim.path = stroke.path;
        aim.way = drag.is(Curve::Family::Line) ? drag.roughWay : Point{};
        aim.direction = nearestWay(aim.way);
        aim.bearing = freeBearingOf(drag, stroke, trace_, lesson_.sketch, rules_);
        return aim;
    }

    const Trace& trace_;
    const Lesson& lesson_;
    const Event& event_;
    const Rulebook& rules_;
    const Kind& kind_;
    std::vector<Aim> aims_;
};

} // namespace

std::vector<Aim> freeAimsOf(const Trace& trace, const Lesson& lesson) {
    return FreeReader(trace, lesson).read();
}

} // namespace understudy
