#include "learning/rules/sketch.h"

#include "core/engine/obstacles.h"
#include "core/engine/shapes.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/snap.h"

#include <cmath>

namespace understudy {

/// Makes one gesture on a sketch. It checks first, so that a refusal leaves no mark.
class Sketch::Editor {
public:
    Editor(Sketch& sketch, const Rulebook& rules) : sketch_(sketch), scene_(sketch.shown_, rules) {}

    Result<ObjectId> make(const Gesture& gesture) {
        Result<ObjectId> made = std::visit([this](const auto& each) { return makeOne(each); }, gesture);
        scene_.settle();
        return made;
    }

private:
    static tl::unexpected<Problem> noSuchObject(ObjectId id) {
        return refusal("There is no object " + std::to_string(numberOf(id)) + " on the board.");
    }

    /// For a gesture that only leaves a note on the trace.
    template <typename Note> Result<ObjectId> onTrace(ObjectId id, Note note) {
        return onObject(id, [&](Object& /*object*/, Trace& trace) -> Result<> {
            note(trace);
            return {};
        });
    }

    /// Runs `edit` on the object as it is now. `edit` may refuse.
    template <typename Edit> Result<ObjectId> onObject(ObjectId id, Edit edit) {
        const Trace* known = sketch_.traceOf(id);
        const std::optional<Object> found =
            known ? scene_.world().find(known->after) : scene_.world().find(id);
        if (!found)
            return noSuchObject(id);
        Trace trace = known ? *known : Trace{found->thing(), found->thing()};
        Object& object = *scene_.wake(*found);
        if (const Result<> edited = edit(object, trace); !edited)
            return tl::make_unexpected(edited.error());
        if (object.exists())
            trace.after = object.thing();
        if (known)
            sketch_.traces_[static_cast<std::size_t>(known - sketch_.traces_.data())] = std::move(trace);
        else
            sketch_.traces_.push_back(std::move(trace));
        return id;
    }

    Result<> checkFits(KindId kind, Area area) const {
        if (scene_.world().area().contains(area))
            return {};
        return refusal("The " + scene_.rules().kind(kind).name + " does not fit on the board there.");
    }

    Result<ObjectId> makeOne(const gesture::Drag& drag) {
        return onObject(drag.object, [&](Object& object, Trace& trace) -> Result<> {
            const Spot from = spotOf(object.position);
            std::vector<Spot> offsets;
            offsets.reserve(drag.path.size());
            for (const Spot spot : drag.path)
                offsets.push_back({spot.x - from.x, spot.y - from.y});
            if (offsets.empty() || !(std::max(std::abs(offsets[0].x), std::abs(offsets[0].y)) < 1))
                return refusal("A drag must start where the object is, at [" +
                               std::to_string(object.cell().x) + ", " + std::to_string(object.cell().y) +
                               "].");
            if (offsets.size() > limits::dragPoints || !(lengthOf(offsets) <= limits::dragCells))
                return refusal("That drag is too long; the limit is " + std::to_string(limits::dragCells) +
                               " cells.");
            const Trace::Stroke& stroke = trace.strokes.emplace_back(strokeOf(offsets, object.thing()));
            scene_.move(object, pointOf(stroke.line().back()));
            return {};
        });
    }

    /// A later Change may take the thing onto the grid or off it, so a drag is read both ways.
    Trace::Stroke strokeOf(std::span<const Spot> offsets, const Thing& thing) const {
        Snapped snapped = snapToGrid(offsets);
        Trace::Stroke stroke{.from = thing.cell(),
                             .path = std::move(snapped.path),
                             .direction = snapped.direction,
                             .start = thing.position,
                             .free = scene_.rules().hasOffGrid() ? freeDragOf(offsets) : FreeDrag(),
                             .isOffGrid = isOffGrid(thing, scene_.rules())};
        if (!stroke.isOffGrid && stroke.direction.isZero())
            stroke.path = roundedCorners(stroke.path, thing, scene_);
        if (stroke.isOffGrid && stroke.free.isStop())
            stroke.path.clear();
        else if (stroke.isOffGrid && stroke.path.empty())
            stroke.path = {nearestWay(stroke.free.simplest().curve.legs.front())};
        return stroke;
    }

    Result<ObjectId> makeOne(gesture::Put put) {
        return onObject(put.object, [&](Object& object, Trace& trace) {
            return checkFits(object.kind, {put.at, object.size}).map([&] {
                scene_.move(object, Point::of(put.at) + put.fine);
                trace.put = put.at;
                trace.fine = object.position - Point::of(put.at);
                for (Trace::Stroke& stroke : trace.strokes)
                    stroke.beforePut = true;
            });
        });
    }

    Result<ObjectId> makeOne(gesture::Delete remove) {
        return onObject(remove.object, [&](Object& object, Trace& trace) -> Result<> {
            scene_.remove(object);
            trace.deleted = true;
            return {};
        });
    }

    Result<ObjectId> makeOne(gesture::Add add) {
        return checkFits(add.kind, {add.at, scene_.rules().kind(add.kind).size}).map([&] {
            const Thing thing = scene_.add(add.kind, Point::of(add.at) + add.fine);
            sketch_.traces_.push_back({.before = thing, .after = thing, .added = true});
            return thing.id;
        });
    }

    Result<ObjectId> makeOne(gesture::Change change) {
        return onObject(change.object, [&](Object& object, Trace& /*trace*/) {
            return checkFits(change.kind, {{}, scene_.rules().kind(change.kind).size}).map([&] {
                scene_.become(object, change.kind);
            });
        });
    }

    Result<ObjectId> makeOne(gesture::Count count) {
        const auto countOn = [&](const Thing& owner) {
            const std::int64_t base =
                count.mode == gesture::Count::Mode::By ? scene_.count(count.counter, owner) : 0;
            scene_.setCount(count.counter, owner, base + count.amount);
        };
        if (count.object == ObjectId::None) {
            countOn({});
            return ObjectId::None;
        }
        return onObject(count.object, [&](Object& object, Trace& /*trace*/) -> Result<> {
            countOn(object);
            return {};
        });
    }

    Result<ObjectId> makeOne(gesture::Turn turn) {
        return onObject(turn.object, [&](Object& object, Trace& trace) -> Result<> {
            if (turn.facing.isZero())
                return refusal("A turn needs a way to face.");
            trace.facing = object.facing = turn.facing;
            if (isOffGrid(object, scene_.rules())) {
                trace.slant = turn.slant;
                object.faceAlong(exactWayOf(turn.facing, turn.slant));
            }
            return {};
        });
    }

    Result<ObjectId> makeOne(gesture::Pace pace) {
        return onTrace(pace.object, [&](Trace& trace) {
            trace.pace = std::clamp(trace.pace + pace.percent, limits::slowestPace, limits::fastestPace);
        });
    }

    Result<ObjectId> makeOne(gesture::Attach attach) {
        if (attach.to == ObjectId::None)
            return onTrace(attach.object, [](Trace& trace) {
                trace.leader = {};
                trace.followsPointer = true;
            });
        const std::optional<Object> leader = scene_.world().find(attach.to);
        if (!leader)
            return noSuchObject(attach.to);
        if (attach.to == attach.object)
            return refusal("A thing cannot be attached to itself.");
        return onTrace(attach.object, [&](Trace& trace) {
            trace.leader = leader->thing();
            trace.followsPointer = false;
        });
    }

    Result<ObjectId> makeOne(gesture::All all) {
        return onTrace(all.object, [](Trace& trace) {
            trace.all = true;
            trace.anyOne = false;
        });
    }

    Result<ObjectId> makeOne(gesture::Dice dice) {
        using How = gesture::Dice::How;
        if (dice.object == ObjectId::None && dice.how == How::Sometimes)
            return ObjectId::None;
        if (dice.object == ObjectId::None)
            return refusal("Those dice need an object.");
        return onTrace(dice.object, [&](Trace& trace) {
            if (dice.how == How::Sometimes) {
                trace.sometimes = true;
            } else if (dice.how == How::AnyOne) {
                trace.anyOne = true;
                trace.all = false;
            } else {
                trace.where = dice.how;
            }
        });
    }

    static Result<ObjectId> makeOne(const gesture::Sound& /*sound*/) { return ObjectId::None; }
    static Result<ObjectId> makeOne(const gesture::Message& /*message*/) { return ObjectId::None; }
    static Result<ObjectId> makeOne(gesture::Win /*win*/) { return ObjectId::None; }
    static Result<ObjectId> makeOne(gesture::Lose /*lose*/) { return ObjectId::None; }

    Sketch& sketch_;
    Scene scene_;
};

std::vector<Spot> Trace::Stroke::line() const {
    if (isOffGrid)
        return free.isStop() ? std::vector{spotOf(start)} : cornersOf(free.simplest().curve, spotOf(start));
    std::vector<Spot> spots{Spot::of(from)};
    Cell at = from;
    for (const Cell hop : path) {
        at = at + hop;
        spots.push_back(Spot::of(at));
    }
    return spots;
}

Result<ObjectId> Sketch::add(const Gesture& gesture, const Rulebook& rules) {
    if (gestures_.size() >= limits::gestures)
        return refusal("That is too much for one answer; the limit is " + std::to_string(limits::gestures) +
                       " gestures.");
    Gesture kept = gesture;
    // No hand is steadier than this, and it keeps a saved game readable.
    constexpr double hundredths = 100;
    if (auto* drag = std::get_if<gesture::Drag>(&kept))
        for (Spot& spot : drag->path)
            spot = {std::round(spot.x * hundredths) / hundredths,
                    std::round(spot.y * hundredths) / hundredths};
    Result<ObjectId> made = Editor(*this, rules).make(kept);
    if (made)
        gestures_.push_back(std::move(kept));
    return made;
}

Result<Sketch> Sketch::of(const World& asked, std::span<const Gesture> gestures, const Rulebook& rules) {
    Sketch sketch(asked);
    for (const Gesture& gesture : gestures)
        if (const Result<ObjectId> made = sketch.add(gesture, rules); !made)
            return tl::make_unexpected(made.error());
    return sketch;
}

Path roundedCorners(const Path& path, Thing walker, const Scene& scene) {
    Path rounded;
    for (const Cell hop : path) {
        const Cell across{hop.x, 0};
        const Cell along{0, hop.y};
        const bool acrossIsOpen = hop.isDiagonal() && isOpen(scene, walker, across);
        if (hop.isDiagonal() && acrossIsOpen != isOpen(scene, walker, along))
            rounded.insert(rounded.end(), {acrossIsOpen ? across : along, acrossIsOpen ? along : across});
        else
            rounded.push_back(hop);
        walker.position = Point::of(walker.cell() + hop);
    }
    return rounded;
}

} // namespace understudy
