// The verbs that put things somewhere, make them, change them and take them away.
#include "core/actions/perform.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool isFree(const Deed& deed, Cell at) {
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
        if (isFree(deed, target))
            return target;
    return std::nullopt;
}

std::optional<Cell> nearestOf(KindId kind, const Deed& deed) {
    std::optional<Cell> nearest;
    const auto distance = [&](Cell cell) { return dot(cell - deed.actor.cell(), cell - deed.actor.cell()); };
    const std::vector<Thing> things = deed.scene.all(Group::of(kind));
    deed.scene.spend(things.size());
    for (const Thing& thing : things)
        if (thing.id != deed.actor.id && (!nearest || distance(thing.cell()) < distance(*nearest)))
            nearest = thing.cell();
    return nearest;
}

std::optional<Cell> cellOf(const Place& place, const Deed& deed, std::optional<Cell> home) {
    std::optional<Cell> from;
    switch (place.from) {
    case Place::From::RoundTheEdge:
        return acrossBoard(deed, deed.event.direction - deed.event.side);
    case Place::From::FarSide:
        return acrossBoard(deed, {});
    case Place::From::Home:
        from = home;
        break;
    case Place::From::Self:
        from = deed.actor.cell();
        break;
    case Place::From::Thing:
        from = nearestOf(place.kind, deed);
        break;
    case Place::From::Board:
        from = Cell{};
        break;
    }
    return from ? std::optional(*from + place.offset) : std::nullopt;
}

void restoreStartingBehaviour(const Deed& deed) {
    Object& object = deed.object();
    object.drive.stop();
    object.facing = {};
    const Rule* rule = deed.scene.rules().forStart(object.kind);
    const Event start{Cause::Start, object.thing()};
    const Outcome* outcome = rule ? chooseOutcome(*rule, start, deed.scene) : nullptr;
    if (!outcome)
        return;
    Performance performance{deed.scene, start};
    for (const Action& action : *outcome) {
        const Aspect aspect = action.verb->aspect;
        if (action.role.who == Role::Who::Mover && (aspect == Aspect::Course || aspect == Aspect::Errand))
            perform(action, performance);
    }
}

void doPlace(const Deed& deed) {
    const auto& place = deed.value<Place>(0);
    const std::optional<Cell> target = cellOf(place, deed, deed.actor.home);
    if (!target)
        return;
    const bool wraps = place.from == Place::From::RoundTheEdge || place.from == Place::From::FarSide;
    Object& object = deed.object();
    deed.scene.note({wraps ? Aftermath::What::Wrapped : Aftermath::What::Placed, object.thing()});
    deed.scene.move(object, *target);

    // Arriving takes the place of a hop: it is seen there before it moves on.
    Drive& drive = object.drive;
    if (wraps && !drive.nextHop().isZero())
        drive.finishHop();
    else if (deed.scene.rules().kind(object.kind).milliCellsPerSecond > 0)
        drive.hopWait = hopTime;
    drive.hop = {};
    if (!wraps)
        drive.dropErrand();
    if (place.from == Place::From::Home)
        restoreStartingBehaviour(deed);
}

void doSpawn(const Deed& deed) {
    const KindId kind = deed.value<KindId>(0);
    const std::optional<Cell> at = cellOf(deed.value<Place>(1), deed, deed.scene.world().startOf(kind));
    if (at && deed.scene.world().area().overlaps({*at, deed.scene.rules().kind(kind).size}))
        deed.performance.added.back().push_back(deed.scene.add(kind, *at));
}

} // namespace

const Verb verbs::place{.name = "place",
                        .aspect = Aspect::Position,
                        .declared = {{{"at", ParameterType::Move}}},
                        .sentence = "{0} {1}",
                        .effect = doPlace};

const Verb verbs::spawn{.name = "spawn",
                        .aspect = Aspect::Arrival,
                        .needs = Verb::Needs::Either,
                        .declared = {{{"kind", ParameterType::Kind}, {"at", ParameterType::Site}}},
                        .sentence = "a new {1} appears {2}",
                        .effect = doSpawn};

const Verb verbs::remove{.name = "delete",
                         .aspect = Aspect::Removal,
                         .sentence = "{0} disappears",
                         .effect = [](const Deed& deed) { deed.scene.remove(deed.object()); }};

const Verb verbs::changeBack{
    .name = "change-back",
    .aspect = Aspect::Identity,
    .sentence = "{0} changes back to what it was",
    .effect = [](const Deed& deed) { deed.scene.become(deed.object(), deed.actor.formerKind); }};

const Verb verbs::become{
    .name = "become",
    .aspect = Aspect::Identity,
    .rank = 1,
    .declared = {{{"kind", ParameterType::Kind}}},
    .sentence = "{0} turns into the {1}",
    .effect = [](const Deed& deed) { deed.scene.become(deed.object(), deed.value<KindId>(0)); }};

} // namespace understudy
