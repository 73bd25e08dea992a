#include "core/actions/places.h"

#include "core/engine/obstacles.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool hasRoom(const Deed& deed, Point at) {
    const Rulebook& rules = deed.scene.rules();
    Thing there = deed.actor;
    there.position = at;
    bool free = isOffGrid(there, rules) || deed.scene.world().area().contains(there.area());
    forEachOverlapping(there, deed.scene, [&](const Thing& thing) {
        free = free && (thing.id == deed.actor.id || !rules.kind(thing.kind).solid);
    });
    return free;
}

/// Across the board from the edge that the actor has met. `drift` is the rest of its hop.
std::optional<Point> acrossBoard(const Deed& deed, Cell drift) {
    const Cell side = deed.event.side;
    const Area board = deed.scene.world().area();
    const Cell span{board.size.width, board.size.height};
    Point across = Point::of(board.fit(deed.actor.area().moved({-side.x * span.x, -side.y * span.y})));
    if (isOffGrid(deed.actor, deed.scene.rules())) {
        across = {side.x != 0 ? across.x : deed.actor.position.x,
                  side.y != 0 ? across.y : deed.actor.position.y};
        drift = {};
    }
    for (const Point target : {across + Point::of(drift), across})
        if (hasRoom(deed, target))
            return target;
    return std::nullopt;
}

/// Where the thing was before this outcome put it anywhere.
std::optional<Point> formerPositionOf(const Thing& thing, const Deed& deed) {
    const Thing* before =
        findIf(deed.performance.moved, [&](const Thing& moved) { return moved.id == thing.id; });
    return thing.exists() ? std::optional((before ? *before : thing).position) : std::nullopt;
}

std::optional<Point> cornerOf(std::optional<Cell> cell) {
    return cell ? std::optional(Point::of(*cell)) : std::nullopt;
}

Point aheadOf(const Thing& actor, const Place& place, Size size, const Rulebook& rules) {
    if (!isOffGrid(actor, rules)) {
        const Point fine = place.fine.isZero() ? Point{} : turnedBy(place.fine, actor.bearing());
        return Point::of(actor.cell() + turnedTo(actor.facing, place.offset)) + fine;
    }
    Point offset = Point::of(place.offset) + place.fine;
    // What has weight turns round without turning over.
    if (rules.kind(actor.kind).falls() && actor.facing.x < 0)
        offset.y = -offset.y;
    return actor.centre() + turnedBy(offset, actor.bearing()) - Hull::of({{}, size}).half;
}

const Thing& partnerOf(const Deed& deed) {
    const Event& event = deed.event;
    const bool isOther = deed.actor.id == event.other.id;
    return isOther || (!event.other.exists() && deed.actor.id != event.mover.id) ? event.mover : event.other;
}

/// In reading order, and round again.
std::optional<Point> twinOf(const Thing& thing, const Scene& scene) {
    const std::vector<Thing> things =
        thing.exists() ? scene.all(Group::of(thing.kind)) : std::vector<Thing>();
    if (things.size() < 2)
        return std::nullopt;
    const Thing* next = findIf(things, [&](const Thing& other) { return comesBefore(thing, other); });
    return (next ? *next : things.front()).position;
}

/// Every free cell is as likely as any other.
std::optional<Cell> anyFreeCell(const Place& place, Size size, Scene& scene) {
    Area range = scene.world().area();
    if (place.from == Place::From::InRow)
        range = {{0, place.offset.y}, {range.size.width, 1}};
    else if (place.from == Place::From::InColumn)
        range = {{place.offset.x, 0}, {1, range.size.height}};
    const int cells = range.size.width * range.size.height;
    const auto cellAt = [&](int index) {
        return range.at + Cell{index % range.size.width, index / range.size.width};
    };

    // On most boards a guess or two finds one.
    constexpr int guesses = 32;
    for (int guess = 0; guess < guesses; ++guess)
        if (const Cell cell = cellAt(static_cast<int>(scene.draw(static_cast<std::size_t>(cells))));
            isFree({cell, size}, scene))
            return cell;
    std::vector<Cell> free;
    for (int index = 0; index < cells; ++index)
        if (isFree({cellAt(index), size}, scene))
            free.push_back(cellAt(index));
    scene.spend(static_cast<std::size_t>(cells / guesses));
    return free.empty() ? std::nullopt : std::optional(free[scene.draw(free.size())]);
}

} // namespace

std::optional<Point> positionOf(const Place& place, const Deed& deed, const Newcomer& newcomer) {
    const Point offset = Point::of(place.offset) + place.fine;
    switch (place.from) {
    case Place::From::RoundTheEdge:
        return acrossBoard(deed, deed.event.direction - deed.event.side);
    case Place::From::FarSide:
        return acrossBoard(deed, {});
    case Place::From::Home:
        return cornerOf(newcomer.home);
    case Place::From::Partner:
        return formerPositionOf(partnerOf(deed), deed);
    case Place::From::Twin:
        return twinOf(partnerOf(deed), deed.scene);
    case Place::From::Here:
        return Point::of(deed.event.cell);
    case Place::From::Anywhere:
    case Place::From::InRow:
    case Place::From::InColumn:
        return cornerOf(anyFreeCell(place, newcomer.size, deed.scene));
    case Place::From::Ahead:
        return aheadOf(deed.actor, place, newcomer.size, deed.scene.rules());
    case Place::From::Self:
        return deed.actor.position + offset;
    case Place::From::Thing: {
        deed.scene.spend(deed.scene.countOf(Group::of(place.kind)));
        const std::optional<Point> from =
            formerPositionOf(deed.scene.nearest(Group::of(place.kind), deed.actor), deed);
        return from ? std::optional(*from + offset) : std::nullopt;
    }
    case Place::From::Board:
        break;
    }
    return offset;
}

} // namespace understudy
