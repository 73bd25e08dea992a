#include "core/engine/scene.h"

#include "core/engine/hash.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <tuple>

namespace understudy {
namespace {

bool reaches(int start, int goal, int count) { return goal > start ? count >= goal : count <= goal; }

/// What is above the board, or left of it, is filed with the nearest cells on it.
template <typename Visit> void forEachCellKey(Area area, Visit visit) {
    for (int y = std::max(0, area.at.y); y < std::max(1, area.bottom()); ++y)
        for (int x = std::max(0, area.at.x); x < std::max(1, area.right()); ++x)
            visit((static_cast<std::uint32_t>(y) << 16U) | static_cast<std::uint32_t>(x));
}

} // namespace

void Scene::addNewCounters() {
    const std::vector<Counter>& counters = rules_.game().counters;
    while (world_.counters.size() < counters.size())
        world_.counters.push_back(counters[world_.counters.size()].start);
}

const Scene::Crowd& Scene::crowd() const {
    if (!crowd_) {
        crowd_ = std::make_unique<Crowd>();
        crowd_->byId.reserve(world_.awake.size());
        crowd_->byCell.reserve(2 * world_.awake.size());
        for (const Object& object : world_.awake)
            enterInCrowd(object);
    }
    return *crowd_;
}

void Scene::enterInCrowd(const Object& object) const {
    if (!object.exists())
        return;
    const Slot slot = slotOf(object);
    crowd_->byId.try_emplace(object.id, slot);
    forEachCellKey(object.area(), [&](std::uint32_t key) { crowd_->byCell.emplace(key, slot); });
}

std::vector<Scene::Slot> Scene::crowdIn(Area area) const {
    std::vector<Slot> slots;
    forEachCellKey(area, [&](std::uint32_t key) {
        const auto range = crowd().byCell.equal_range(key);
        for (auto entry = range.first; entry != range.second; ++entry)
            if (isIn(world_.awake[entry->second], area))
                slots.push_back(entry->second);
    });
    // Each thing in a heap looks at all the others, which takes time though it raises no event.
    constexpr std::size_t looksPerWork = 8;
    work_ += slots.size() / static_cast<std::size_t>(std::max(1, area.size.width * area.size.height)) /
             looksPerWork;
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

Object* Scene::inCrowdWith(ObjectId id) const {
    const auto entry = crowd().byId.find(id);
    const bool found = entry != crowd().byId.end() && world_.awake[entry->second].id == id;
    return found ? &world_.awake[entry->second] : nullptr;
}

Object& Scene::awaken(const Thing& thing) {
    Object& object = world_.awake.emplace_back();
    static_cast<Thing&>(object) = thing;
    if (crowd_)
        enterInCrowd(object);
    return object;
}

Object* Scene::wake(const Thing& seen) {
    if (Object* object = awakeWith(seen.id))
        return object;
    const Thing* resting = world_.resting.find(seen);
    if (!resting)
        return nullptr;
    Object& object = awaken(*resting);
    world_.resting.erase(object);
    return &object;
}

FewThings Scene::lineUp(Group group) const {
    FewThings things;
    forEachOfGroup(group, [&](const Thing& thing) { things.push_back(thing); });
    sortIfSeveral(things, comesBefore);
    return things;
}

std::vector<Thing> Scene::all(Group group) const {
    const FewThings things = lineUp(group);
    return {things.begin(), things.end()};
}

Thing Scene::first(Group group) const {
    Thing found;
    forEachOfGroup(group, [&](const Thing& thing) {
        if (!found.exists() || comesBefore(thing, found))
            found = thing;
    });
    return found;
}

std::size_t Scene::countOf(Group group) const {
    std::size_t count = 0;
    forEachOfGroup(group, [&](const Thing&) { ++count; });
    return count;
}

bool Scene::anyLeft(Group group) const {
    return anyOfGroup(group, [](const Thing&) { return true; });
}

Thing Scene::nearest(Group group, const Thing& from) const {
    const auto distance = [&](const Thing& thing) {
        return dot(thing.cell() - from.cell(), thing.cell() - from.cell());
    };
    const auto isNearer = [&](const Thing& a, const Thing& b) {
        return distance(a) != distance(b) ? distance(a) < distance(b) : comesBefore(a, b);
    };
    Thing found;
    forEachOfGroup(group, [&](const Thing& thing) {
        if (thing.id != from.id && (!found.exists() || isNearer(thing, found)))
            found = thing;
    });
    return found;
}

int Scene::count(CounterId counter, const Thing& owner) const {
    return world_.count(rules_.game().counters, counter, owner.id);
}

void Scene::setCount(CounterId counter, const Thing& owner, std::int64_t value) {
    const int capped =
        static_cast<int>(std::clamp<std::int64_t>(value, -limits::counterValue, limits::counterValue));
    const int before = count(counter, owner);
    const int start = rules_.game().counter(counter).start;
    SmallVector<int, 4> watched;
    watched.push_back(0);
    for (const Rule* rule : rules_.all(Cause::Counter))
        if (rule->trigger.counter == counter)
            addOnce(watched, rule->trigger.value);
    for (const int goal : watched)
        if (!reaches(start, goal, before) && reaches(start, goal, capped))
            note({Aftermath::What::Reached, owner, counter, goal});
    if (!owner.exists()) {
        world_.counters[numberOf(counter)] = capped;
        return;
    }
    std::vector<OwnCounter>& owns = world_.ownCounters;
    const auto place = std::partition_point(owns.begin(), owns.end(), [&](const OwnCounter& own) {
        return std::tie(own.object, own.counter) < std::tie(owner.id, counter);
    });
    if (place != owns.end() && place->object == owner.id && place->counter == counter)
        place->value = capped;
    else
        owns.insert(place, {owner.id, counter, capped});
}

bool Scene::hasReached(CounterId counter, const Thing& owner, int value) const {
    return reaches(rules_.game().counter(counter).start, value, count(counter, owner));
}

void Scene::end(Standing standing, Winner winner) {
    if (world_.standing != Standing::Playing)
        return;
    world_.standing = standing;
    world_.winner = winner;
}

std::size_t Scene::draw(std::size_t choices) {
    world_.chance += Hasher::goldenRatio;
    return static_cast<std::size_t>(scramble(world_.chance) % choices);
}

void Scene::settle() {
    bool anyIdle = false;
    for (Object& object : world_.awake) {
        if (object.drive.hopWait > 0)
            continue;
        object.drive.hopWait = 0;
        object.drive.hop = {};
        if (!object.drive.isIdle())
            continue;
        anyIdle = true;
        if (object.exists() && rules_.traits(object.kind).mobile)
            world_.resting.insertLoosely(object);
        else if (object.exists())
            world_.resting.insert(object);
    }
    if (anyIdle)
        std::erase_if(world_.awake, [](const Object& object) { return object.drive.isIdle(); });
}

} // namespace understudy
