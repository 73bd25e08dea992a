#include "learning/teaching/advice/imagining.h"

#include "core/engine/covers.h"
#include "core/engine/obstacles.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/teaching/advice/imagining_motion.h"

namespace understudy {
namespace {

/// A large board has too many pairs to look at them all.
constexpr std::size_t mostMovers = 64;
constexpr std::size_t mostPairs = 256;

tl::unexpected<Problem> noRoom() { return refusal("There is no room on this board for that to happen."); }

/// The kinds of a group that can take part. "Anything" is what blocks, or else what is touched.
std::vector<KindId> kindsTakingPart(Group group, Cause cause, const Rulebook& rules) {
    std::vector<KindId> kinds;
    for (const KindId kind : rules.game().liveKinds())
        if (rules.covers(group, kind) &&
            (group != Group::anything() || rules.kind(kind).solid == (cause == Cause::Blocked)))
            kinds.push_back(kind);
    return kinds;
}

Cell middleOf(Area area) { return area.at + Cell{area.size.width / 2, area.size.height / 2}; }

std::optional<Cell> freePlaceNear(Cell wanted, Size size, const Scene& scene) {
    std::optional<Cell> best;
    forEachCell(scene.world().area(), [&](Cell at) {
        if ((!best || dot(at - wanted, at - wanted) < dot(*best - wanted, *best - wanted)) &&
            isFree({at, size}, scene))
            best = at;
    });
    return best;
}

/// It does not exist if no place is free.
Thing addNearTheMiddle(KindId kind, Scene& scene) {
    const std::optional<Cell> at =
        freePlaceNear(middleOf(scene.world().area()), scene.rules().kind(kind).size, scene);
    return at ? scene.add(kind, *at) : Thing{};
}

/// Those that are there, other than `but`; failing that, a new one.
std::vector<Thing> someOf(const std::vector<KindId>& kinds, Scene& scene, ObjectId but = ObjectId::None) {
    std::vector<Thing> things;
    for (const KindId kind : kinds)
        std::ranges::copy_if(scene.all(Group::of(kind)), std::back_inserter(things),
                             [&](const Thing& thing) { return thing.id != but; });
    if (things.empty() && !kinds.empty())
        if (const Thing added = addNearTheMiddle(kinds.front(), scene); added.exists())
            things.push_back(added);
    return things;
}

/// How little may be in a place that the mover is put in.
enum class Room : std::uint8_t {
    Free,
    NothingSolid,
    /// Whatever is solid there is taken away.
    DugOut
};

bool hasRoom(Area area, const Thing& mover, Room room, const Scene& scene) {
    bool taken = !scene.world().area().contains(area);
    if (!taken && room != Room::DugOut)
        scene.forEachIn(area, [&](const Thing& thing) {
            const Kind& kind = scene.rules().kind(thing.kind);
            taken = taken || (thing.id != mover.id && (room == Room::Free ? !kind.isGround() : kind.solid));
        });
    return !taken;
}

/// Where the mover is when one more hop that way would take it into the other.
Area justShortOf(Area other, Area mover, Cell way) {
    Cell at{std::clamp(mover.at.x, other.at.x - mover.size.width + 1, other.right() - 1),
            std::clamp(mover.at.y, other.at.y - mover.size.height + 1, other.bottom() - 1)};
    if (way.x != 0)
        at.x = way.x > 0 ? other.at.x - mover.size.width : other.right();
    else
        at.y = way.y > 0 ? other.at.y - mover.size.height : other.bottom();
    return {at, mover.size};
}

/// The way that it is going comes first, and then whichever takes it least far from where it is.
template <typename AreaFor>
std::array<Cell, 4> waysFor(const Thing& mover, const Scene& scene, AreaFor areaFor) {
    const std::optional<Object> object = scene.world().find(mover);
    const Cell course = object ? object->drive.course() : Cell{};
    std::array<Cell, 4> ways = fourWays;
    std::ranges::stable_sort(ways, {}, [&](Cell way) {
        const Cell shift = areaFor(way).at - mover.cell();
        return std::pair(dot(way, course) <= 0, dot(shift, shift));
    });
    return ways;
}

/// Puts the mover there, going that way. One that goes slantwise still does.
Event sendOff(Cause cause, const Thing& mover, Cell at, Cell way, Scene& scene) {
    Object& object = *scene.wake(mover);
    scene.move(object, at);
    Drive& drive = object.drive;
    const Cell direction = drive.heading.isDiagonal() ? Cell{way.x != 0 ? way.x : drive.heading.x,
                                                             way.y != 0 ? way.y : drive.heading.y}
                                                      : way;
    drive.dropErrand();
    drive.hop = drive.wish = {};
    if (!drive.heading.isZero())
        drive.heading = drive.travel = direction;
    if (isOffGrid(mover, scene.rules()))
        turnToFace(object, unitOf(direction), scene.rules());
    else
        object.facing = direction;
    return {.cause = cause, .mover = object.thing(), .direction = direction, .side = way, .allSides = way};
}

/// The closest first.
std::vector<std::pair<Thing, Thing>> pairsOf(std::vector<Thing> movers, const std::vector<Thing>& others) {
    movers.resize(std::min(movers.size(), mostMovers));
    std::vector<std::pair<Thing, Thing>> pairs;
    for (const Thing& mover : movers) {
        for (const Thing& other : others)
            if (other.id != mover.id)
                pairs.emplace_back(mover, other);
        std::ranges::stable_sort(
            pairs, {}, [](const auto& pair) { return hopsBetween(pair.first.area(), pair.second.area()); });
        pairs.resize(std::min(pairs.size(), mostPairs));
    }
    return pairs;
}

std::optional<Event> bringTogether(Cause cause, const Thing& mover, const Thing& other, Room room,
                                   Scene& scene) {
    const auto areaFor = [&](Cell way) { return justShortOf(other.area(), mover.area(), way); };
    for (const Cell way : waysFor(mover, scene, areaFor)) {
        const Area from = areaFor(way);
        if (!hasRoom(from, mover, room, scene))
            continue;
        for (const Thing& thing : scene.world().thingsIn(from))
            if (thing.id != mover.id && scene.rules().kind(thing.kind).solid)
                scene.remove(*scene.wake(thing));
        Event event = sendOff(cause, mover, cause == Cause::Touch ? from.at + way : from.at,
                              cause == Cause::Separate ? -way : way, scene);
        event.other = other;
        if (cause == Cause::Separate)
            event.side = event.allSides = {};
        makeExact(event, scene);
        return event;
    }
    return std::nullopt;
}

Result<Event> imagineContact(const Trigger& trigger, Scene& scene) {
    const Rulebook& rules = scene.rules();
    std::vector<KindId> met = kindsTakingPart(trigger.other, trigger.cause, rules);
    // A solid thing stops a body, whichever of the two is moving.
    const bool stopsBodies =
        anyOf(rules.game().membersOf(trigger.subject), [&](KindId kind) { return rules.kind(kind).solid; });
    if (trigger.cause == Cause::Blocked)
        std::erase_if(met, [&](KindId kind) {
            return !rules.kind(kind).solid && !(stopsBodies && rules.kind(kind).motion == Motion::Physical);
        });
    if (met.empty() && trigger.cause == Cause::Blocked)
        return refusal("That is not solid, so nothing runs into it. Imagine them touching.");
    const std::vector<Thing> movers = someOf(rules.game().membersOf(trigger.subject), scene);
    const std::vector<Thing> others =
        someOf(met, scene, movers.size() == 1 ? movers.front().id : ObjectId::None);
    const std::vector<std::pair<Thing, Thing>> pairs = pairsOf(movers, others);
    for (const Room room : {Room::Free, Room::NothingSolid, Room::DugOut})
        for (const auto& [mover, other] : pairs)
            if (std::optional<Event> event = bringTogether(trigger.cause, mover, other, room, scene))
                return std::move(*event);
    return noRoom();
}

Result<Event> imagineEdge(const Thing& mover, bool isFall, Scene& scene) {
    const bool falls = scene.rules().kind(mover.kind).falls();
    if (isFall && !falls)
        return refusal("Only a physical thing with some weight can fall off the board.");
    const Area board = scene.world().area();
    // Straight ahead or, where a wall is, the nearest gap in it.
    const auto areaFor = [&](Cell way) {
        const Area beyond = mover.area().moved({way.x * board.size.width, way.y * board.size.height});
        for (int aside = 0; aside < std::max(board.size.width, board.size.height); ++aside)
            for (const Cell along : {turnedLeft(way), turnedRight(way)})
                if (const Area area{board.fit(beyond.moved({along.x * aside, along.y * aside})), mover.size};
                    hasRoom(area, mover, Room::NothingSolid, scene))
                    return area;
        return Area{board.fit(beyond), mover.size};
    };
    std::vector<Cell> ways;
    // For what falls, the top is open and the bottom is an event of its own.
    std::ranges::copy_if(waysFor(mover, scene, areaFor), std::back_inserter(ways),
                         [&](Cell way) { return !falls || way.y == (isFall ? 1 : 0); });
    const Cell* open =
        findIf(ways, [&](Cell way) { return hasRoom(areaFor(way), mover, Room::NothingSolid, scene); });
    const Cell way = open ? *open : ways.front();
    Event event = sendOff(Cause::Edge, mover, areaFor(way).at, way, scene);
    event.value = isFall ? fallsOff : 0;
    makeExact(event, scene);
    return event;
}

Result<Event> imagineRest(const Thing& mover, Scene& scene) {
    if (!isBody(mover, scene.rules()))
        return refusal("Only a physical thing comes to rest. Change how it moves, or pick another.");
    return Event{Cause::Rest, broughtToRest(mover, scene)};
}

/// The line is drawn where the maker is looking, which is at the player if there is one.
Event imagineStroke(const Scene& scene) {
    const Area board = scene.world().area();
    const Size size{std::min(5, board.size.width), std::min(2, board.size.height)};
    Cell wanted = middleOf(board) - middleOf({{}, size});
    for (const KindId kind : scene.rules().game().liveKinds())
        if (scene.rules().traits(kind).steered && scene.world().hasExactly(1, kind))
            wanted = scene.world().thingsOf(kind).front().cell();
    const Cell at = freePlaceNear(wanted, size, scene).value_or(board.fit({wanted, size}));
    return {.cause = Cause::Stroke, .line = Shared(slopeAcross({at, size}))};
}

Result<Event> imagineGone(Group group, Scene& scene) {
    const std::vector<Thing> things = scene.all(group);
    if (things.empty())
        return refusal("There is none of those on the board now. Restart the level first.");
    for (const Thing& thing : things)
        scene.remove(*scene.wake(thing));
    return Event{.cause = Cause::Gone, .mover = things.back(), .group = group};
}

Result<Event> imagineCovered(const Trigger& trigger, Scene& scene) {
    const Rulebook& rules = scene.rules();
    const std::vector<KindId> lids = rules.game().membersOf(trigger.other);
    const auto meets = [&](const Thing& thing, Group group) {
        bool found = false;
        scene.forEachIn(thing.area(), [&](const Thing& other) {
            found = found || (other.id != thing.id && rules.covers(group, other.kind));
        });
        return found;
    };
    const std::vector<Thing> targets = someOf(rules.game().membersOf(trigger.subject), scene);
    std::vector<Thing> spare = scene.all(trigger.other);
    std::erase_if(spare, [&](const Thing& lid) {
        return meets(lid, trigger.subject) || rules.covers(trigger.subject, lid.kind);
    });
    for (const Thing& target : targets) {
        if (lids.empty() || meets(target, trigger.other))
            continue;
        if (spare.empty()) {
            scene.add(lids.front(), target.cell());
        } else {
            scene.move(*scene.wake(spare.back()), target.cell());
            spare.pop_back();
        }
    }
    if (std::optional<Event> event = coveredEvent(scene, {trigger.subject, trigger.other}))
        return std::move(*event);
    return noRoom();
}

/// For the triggers that are about one thing, or about the game.
Result<Event> imagineAlone(const Trigger& trigger, Scene& scene) {
    const Game& game = scene.rules().game();
    Event event{.cause = trigger.cause,
                .key = trigger.key,
                .counter = trigger.counter,
                .value = trigger.value,
                .once = trigger.once};
    if (trigger.subject != Group{} || !mayLackMover(trigger.cause)) {
        const std::vector<Thing> things = someOf(game.membersOf(trigger.subject), scene);
        if (things.empty())
            return noRoom();
        event.mover = things.front();
    }
    if (trigger.cause == Cause::Edge)
        return imagineEdge(event.mover, trigger.value == fallsOff, scene);
    if (trigger.cause == Cause::Rest)
        return imagineRest(event.mover, scene);
    if (trigger.cause == Cause::Counter)
        scene.setCount(trigger.counter, event.mover, trigger.value);
    return event;
}

Result<Event> makeUp(const Trigger& trigger, Scene& scene) {
    switch (trigger.cause) {
    case Cause::Blocked:
    case Cause::Touch:
    case Cause::Separate:
        return imagineContact(trigger, scene);
    case Cause::Gone:
        return imagineGone(trigger.subject, scene);
    case Cause::Covered:
        return imagineCovered(trigger, scene);
    case Cause::Press:
    case Cause::Edge:
    case Cause::Counter:
    case Cause::Click:
    case Cause::Timer:
    case Cause::Rest:
        return imagineAlone(trigger, scene);
    case Cause::Stroke:
        return imagineStroke(scene);
    case Cause::Start:
    case Cause::Release:
    case Cause::Pattern:
    case Cause::Unasked:
        break;
    }
    return refusal("A start, a release or a pattern cannot be imagined. Play up to it, and show it there.");
}

} // namespace

Result<Imagined> imagined(const Trigger& trigger, World world, const Rulebook& rules) {
    Scene scene(world, rules);
    return makeUp(trigger, scene).map([&](Event event) {
        scene.settle();
        return Imagined{std::move(event), std::move(world)};
    });
}

} // namespace understudy
