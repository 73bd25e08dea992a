#include "core/engine/world.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"

#include <tuple>

namespace understudy {

std::vector<Kind> Origin::asPlaced(std::vector<Kind> kinds) const {
    for (std::size_t number = 0; number < firstOfKind.size(); ++number)
        if (const std::optional<Area>& first = firstOfKind[number])
            kinds[number].size = first->size;
    return kinds;
}

bool HeldKeys::press(Key key) {
    if (contains(oldestFirst(), key))
        return false;
    keys_.at(count_++) = key;
    return true;
}

bool HeldKeys::release(Key key) {
    if (!contains(oldestFirst(), key))
        return false;
    *std::remove(keys_.begin(), keys_.begin() + count_, key) = Key{};
    --count_;
    return true;
}

World World::begin(const Shared<Board>& board, std::span<const Kind> kinds, std::span<const Counter> counters,
                   std::uint64_t seed) {
    World world{.resting = Scenery(board->size), .chance = seed};
    Origin origin{board};
    forEachPlacement(*board, kinds, [&](Piece piece, Cell at) {
        const std::size_t number = numberOf(piece.kind);
        const Size size = kinds[number].size;
        Thing thing{world.nextId, piece.kind, piece.kind, Point::of(at), size, at, piece.facing};
        thing.dormant = kinds[number].waits;
        world.resting.insert(thing);
        world.nextId = idAfter(world.nextId);
        if (origin.firstOfKind.size() <= number)
            origin.firstOfKind.resize(number + 1);
        if (!origin.firstOfKind[number])
            origin.firstOfKind[number] = Area{at, size};
    });
    world.origin = Shared(std::move(origin));
    for (const Counter& counter : counters)
        world.counters.push_back(counter.start);
    return world;
}

std::optional<Cell> World::startOf(KindId kind) const {
    const std::optional<Area> first =
        numberOf(kind) < origin->firstOfKind.size() ? origin->firstOfKind[numberOf(kind)] : std::nullopt;
    return first ? std::optional(first->at) : std::nullopt;
}

int World::count(std::span<const Counter> table, CounterId counter, ObjectId object) const {
    const int start = table[numberOf(counter)].start;
    if (object == ObjectId::None)
        return numberOf(counter) < counters.size() ? counters[numberOf(counter)] : start;
    const auto own =
        std::partition_point(ownCounters.begin(), ownCounters.end(), [&](const OwnCounter& held) {
            return std::tie(held.object, held.counter) < std::tie(object, counter);
        });
    return own != ownCounters.end() && own->object == object && own->counter == counter ? own->value : start;
}

std::vector<Object> World::objects() const {
    std::vector<Object> all = awake;
    all.reserve(awake.size() + resting.count());
    resting.forEach([&](const Thing& thing) { all.push_back({thing, {}}); });
    sortBy(all, [](const Object& object) { return object.id; });
    return all;
}

std::optional<Object> World::find(ObjectId id) const {
    std::optional<Object> found = find(Thing{.id = id});
    if (!found)
        resting.forEach([&](const Thing& thing) {
            if (thing.id == id)
                found = Object{thing, {}};
        });
    return found;
}

std::optional<Object> World::find(const Thing& seen) const {
    if (const Thing* thing = resting.find(seen))
        return Object{*thing, {}};
    const Object* object = findIf(awake, [&](const Object& candidate) { return candidate.id == seen.id; });
    return object ? std::optional(*object) : std::nullopt;
}

std::vector<Thing> World::thingsIn(Area area) const {
    std::vector<Thing> things;
    resting.forEachIn(area, [&](const Thing& thing) { things.push_back(thing); });
    for (const Thing& thing : awake)
        if (thing.area().overlaps(area) && thing.exists())
            things.push_back(thing);
    std::sort(things.begin(), things.end(), comesBefore);
    return things;
}

std::vector<Thing> World::thingsOf(KindId kind) const {
    std::vector<Thing> things;
    resting.anyOfKind(kind, [&](const Thing& thing) {
        things.push_back(thing);
        return false;
    });
    for (const Thing& thing : awake)
        if (thing.kind == kind && thing.exists())
            things.push_back(thing);
    std::sort(things.begin(), things.end(), comesBefore);
    return things;
}

bool World::hasExactly(std::size_t count, KindId kind) const {
    auto found =
        static_cast<std::size_t>(std::count_if(awake.begin(), awake.end(), [&](const Object& object) {
            return object.kind == kind && object.exists();
        }));
    resting.anyOfKind(kind, [&](const Thing&) { return ++found > count; });
    return found == count;
}

std::uint64_t World::hash() const {
    std::uint64_t objectSum = resting.hash();
    for (const Object& object : awake) {
        objectSum += hashOf(object);
        if (!object.drive.isIdle())
            objectSum += behaviourHasher(object.drive)
                             .add(object.drive.hop)
                             .add(static_cast<int>(object.drive.leader), static_cast<int>(object.id))
                             .result();
        if (object.drive.flight)
            objectSum += Hasher().add(object.id).add(hashOf(*object.drive.flight)).result();
    }
    Hasher hasher;
    hasher.add(objectSum).add(tick).add(chance).add(nextId);
    if (standing != Standing::Playing)
        hasher.add(standing).add(winner.by).add(winner.kind);
    for (const Key key : keys.oldestFirst())
        hasher.add(key);
    if (pointer)
        hasher.add(*pointer);
    hasher.add(counters.size());
    for (const int value : counters)
        hasher.add(value);
    for (const OwnCounter& own : ownCounters)
        hasher.add(own.object).add(own.counter).add(own.value);
    for (const KindState state : kindStates)
        hasher.add(state.pace, state.patternWait);
    for (const Cover& cover : covers)
        hasher.add(cover.first.number, cover.second.number);
    return hasher.result();
}

bool operator==(const World& a, const World& b) {
    const auto fields = [](const World& world) {
        return std::tie(world.origin, world.counters, world.ownCounters, world.keys, world.tick, world.chance,
                        world.nextId, world.standing, world.winner, world.kindStates, world.covers,
                        world.pointer);
    };
    return fields(a) == fields(b) && a.objects() == b.objects();
}

} // namespace understudy
