#include "core/actions/places.h"

#include "core/engine/obstacles.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool hasRoom(const Deed& deed, Cell at) {
    const Area area{at, deed.actor.size};
    bool free = deed.scene.world().area().contains(area);
    deed.scene.forEachIn(area, [&](const Thing& thing) {
        free = free && (thing.id == deed.actor.id || !deed.scene.rules().kind(thing.kind).solid);
    });
    return free;
}

/// Across the board from the edge that the actor has met. `drift` is the rest of its hop.
std::optional<Cell> acrossBoard(const Deed& deed, Cell drift) {
    const Cell side = deed.event.side;
    const Area board = deed.scene.world().area();
    const Cell span{board.size.width, board.size.height};
    const Cell across = board.fit(deed.actor.area().moved({-side.x * span.x, -side.y * span.y}));
    for (const Cell target : {across + drift, across})
        if (hasRoom(deed, target))
            return target;
    return std::nullopt;
}

/// Where the thing was before this outcome put it anywhere.
std::optional<Cell> formerCellOf(const Thing& thing, const Deed& deed) {
    const Thing* before =
        findIf(deed.performance.moved, [&](const Thing& moved) { return moved.id == thing.id; });
    return thing.exists() ? std::optional((before ? *before : thing).cell()) : std::nullopt;
}

const Thing& partnerOf(const Deed& deed) {
    const Event& event = deed.event;
    const bool isOther = deed.actor.id == event.other.id;
    return isOther || (!event.other.exists() && deed.actor.id != event.mover.id) ? event.mover : event.other;
}

/// In reading order, and round again.
std::optional<Cell> twinOf(const Thing& thing, const Scene& scene) {
    const std::vector<Thing> things =
        thing.exists() ? scene.all(Group::of(thing.kind)) : std::vector<Thing>();
    if (things.size() < 2)
        return std::nullopt;
    const Thing* next = findIf(things, [&](const Thing& other) { return comesBefore(thing, other); });
    return (next ? *next : things.front()).cell();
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

std::optional<Cell> cellOf(const Place& place, const Deed& deed, const Newcomer& newcomer) {
    switch (place.from) {
    case Place::From::RoundTheEdge:
        return acrossBoard(deed, deed.event.direction - deed.event.side);
    case Place::From::FarSide:
        return acrossBoard(deed, {});
    case Place::From::Home:
        return newcomer.home;
    case Place::From::Partner:
        return formerCellOf(partnerOf(deed), deed);
    case Place::From::Twin:
        return twinOf(partnerOf(deed), deed.scene);
    case Place::From::Here:
        return deed.event.cell;
    case Place::From::Anywhere:
    case Place::From::InRow:
    case Place::From::InColumn:
        return anyFreeCell(place, newcomer.size, deed.scene);
    case Place::From::Ahead:
        return deed.actor.cell() + turnedTo(deed.actor.facing, place.offset);
    case Place::From::Self:
        return deed.actor.cell() + place.offset;
    case Place::From::Thing: {
        deed.scene.spend(deed.scene.all(Group::of(place.kind)).size());
        const std::optional<Cell> from =
            formerCellOf(deed.scene.nearest(Group::of(place.kind), deed.actor), deed);
        return from ? std::optional(*from + place.offset) : std::nullopt;
    }
    case Place::From::Board:
        break;
    }
    return place.offset;
}

} // namespace understudy
