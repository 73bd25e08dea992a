// How things come into a scene, move in it, change and go.
#include "core/engine/scene.h"

#include "core/engine/shapes.h"
#include "core/model/limits.h"

namespace understudy {
namespace {

/// Where a free thing that has grown must be, to be clear of the solid things that it was clear of before.
Point elbowRoom(Thing grown, const Thing& before, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    for (int shoves = 0; shoves < 4; ++shoves) {
        const Hull hull = hullOf(grown, rules);
        std::optional<std::pair<Fixed, Point>> deepest;
        forEachOverlapping(hull, scene, [&](const Thing& other) {
            if (other.id == grown.id || !stops(other, hullOf(before, rules), rules) ||
                overlap(other, before, rules))
                return;
            // The way out is back toward where it was.
            const Hull there = hullOf(other, rules);
            const Point normal = gapOf(hullOf(before, rules), there).normal;
            const std::pair shove(along(there.centre - hull.centre, normal) - there.reachAlong(normal) -
                                      hull.reachAlong(normal),
                                  normal);
            if (normal.x == 0 || normal.y == 0 || shoves > 1)
                deepest = std::min(deepest.value_or(shove), shove);
        });
        if (deepest)
            grown.position = grown.position + scaled(deepest->second, deepest->first);
    }
    return grown.position;
}

} // namespace

Point Scene::fitted(const Thing& thing, Point to) const {
    if (!isOffGrid(thing, rules_))
        return Point::of(world_.area().fit({to.cell(), thing.size}));
    // No further than leaves its nearest cells on the board.
    const Cell trim = thing.isPiece() ? Cell{999, 999} : rules_.kind(thing.kind).trim;
    const auto within = [](Fixed at, int room, int trimmed) {
        const Fixed spare = fixedOfThousandths(trimmed) / 2;
        return std::max(-spare, std::min(at, fixedOf(room) + spare));
    };
    const Size board = world_.area().size;
    return {within(to.x, board.width - thing.size.width, trim.x),
            within(to.y, board.height - thing.size.height, trim.y)};
}

bool Scene::hasRoomFor(const Thing& thing) {
    if (!world_.area().contains(thing.area()) || isOverBudget())
        return false;
    const Area cell{thing.cell(), {}};
    std::size_t heaped = isCrowded() ? crowdIn(cell).size() : 0;
    world_.resting.forEachIn(cell, [&](const Thing&) { ++heaped; });
    if (heaped >= limits::heap)
        spend(limits::workPerTick);
    return true;
}

void Scene::noteUpheaval(const Thing& thing) {
    if (rules_.hasBodies() && (rules_.kind(thing.kind).solid || isBody(thing, rules_)))
        upheavals_.push_back(thing.area());
}

void Scene::takeUpMotion(Object& object) {
    if (isBody(object, rules_))
        object.drive.flight.edit().restless = true;
    noteUpheaval(object);
}

Thing Scene::add(KindId kind, Point at) {
    Thing thing{world_.nextId, kind, kind, {}, rules_.kind(kind).size};
    thing.position = fitted(thing, at);
    thing.home = thing.cell();
    if (!hasRoomFor(thing))
        return {};
    world_.nextId = idAfter(world_.nextId);
    takeUpMotion(awaken(thing));
    note({Aftermath::What::Born, thing});
    stir();
    return thing;
}

Thing Scene::lay(KindId kind, Point from, Point to) {
    Thing piece{world_.nextId, kind, kind};
    piece.slant = degreesOf(to - from);
    piece.span = static_cast<std::uint16_t>(std::clamp(
        ((lengthOf(to - from) * milliCellsPerCell) + (fixedOne / 2)) / fixedOne, 1, milliCellsPerCell));
    piece.position = fitted(piece, scaled(from + to - Point::of({1, 1}), fixedOne / 2));
    piece.home = piece.cell();
    if (!hasRoomFor(piece))
        return {};
    world_.nextId = idAfter(world_.nextId);
    world_.resting.insert(piece);
    noteUpheaval(piece);
    stir();
    return piece;
}

void Scene::move(Object& object, Point to) {
    noteUpheaval(object);
    object.position = fitted(object, to);
    if (object.drive.flight || isBody(object, rules_)) {
        Flight& flight = object.drive.flight.edit();
        flight.moved = {};
        flight.underWay = false;
    }
    if (crowd_)
        enterInCrowd(object);
    noteUpheaval(object);
    stir();
}

void Scene::shift(Object& object, Point to) {
    Flight& flight = object.drive.flight.edit();
    flight.moved = flight.moved + (to - object.position);
    const Cell from = object.cell();
    object.position = to;
    if (crowd_ && object.cell() != from)
        enterInCrowd(object);
    // Bodies wake one another.
    if (!isBody(object, rules_))
        noteUpheaval(object);
    stir();
}

void Scene::become(Object& object, KindId kind) {
    const Kind& was = rules_.kind(object.kind);
    const Kind& now = rules_.kind(kind);
    const Size size = object.isPiece() ? object.size : now.size;
    if (kind == object.kind || !world_.area().contains({{}, size}))
        return;
    const Thing before = object.thing();
    note({Aftermath::What::Changed, before});
    noteUpheaval(before);
    object.formerKind = std::exchange(object.kind, kind);
    object.size = size;
    object.drive.age = 0;
    object.dormant = false;

    Point to = object.position;
    if (isOffGrid(object, rules_)) {
        // It grows from its middle or, if it stands, from its feet.
        to = to + (before.centre() - object.centre());
        if (now.falls())
            to.y += hullOf(before, rules_).reach().y - hullOf(object, rules_).reach().y;
        Thing grown = object.thing();
        grown.position = to;
        to = object.isPiece() ? to : elbowRoom(grown, before, *this);
    }
    if (!object.isPiece() &&
        (now.motion == Motion::Grid || now.isTurnedByPhysics() != was.isTurnedByPhysics()))
        object.slant = 0;
    if (now.motion != was.motion && object.drive.flight) {
        const Flight old = *object.drive.flight;
        object.drive.flight = {};
        if (now.motion != Motion::Grid)
            object.drive.flight.edit() = {.course = old.course, .errand = old.errand, .route = old.route};
    }
    move(object, to);
    takeUpMotion(object);
}

void Scene::remove(Object& object) {
    note({Aftermath::What::Deleted, object.thing()});
    noteUpheaval(object);
    std::erase_if(world_.ownCounters, [&](const OwnCounter& own) { return own.object == object.id; });
    // A trail closes up, and a rider is set down.
    if (rules_.hasLinks())
        for (Object& follower : world_.awake)
            if (Drive& drive = follower.drive; drive.leader == object.id) {
                drive.trails = drive.trails && object.drive.trails;
                drive.leader = drive.trails ? object.drive.leader : ObjectId::None;
            }
    object.id = ObjectId::None;
    object.drive = {};
    stir();
}

} // namespace understudy
