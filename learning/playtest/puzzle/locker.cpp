#include "learning/playtest/puzzle/locker.h"

#include "core/engine/hash.h"
#include "learning/playtest/table_bytes.h"

namespace understudy::bots::puzzle {

std::uint32_t Locker::numberFor(const Thing& thing) {
    const auto entry = thingNumbers_.try_emplace(hashOf(thing), static_cast<std::uint32_t>(things_.size()));
    if (entry.second)
        things_.push_back(thing);
    return entry.first->second;
}

std::uint32_t Locker::numberFor(const World& remainder) {
    constexpr std::size_t smallListBytes = 128;
    const auto entry =
        remainderNumbers_.try_emplace(remainder.hash(), static_cast<std::uint32_t>(remainders_.size()));
    if (entry.second) {
        remainders_.push_back(remainder);
        remainderBytes_ += sizeof(World) + smallListBytes + (remainder.awake.size() * sizeof(Object)) +
                           (remainder.counters.size() * sizeof(int)) +
                           (remainder.ownCounters.size() * sizeof(OwnCounter));
    }
    return entry.first->second;
}

Locker::Ticket Locker::put(Position& position) {
    World& world = position.world;
    world.resting = stage_.bare().resting;
    std::erase_if(world.awake, [](const Object& object) { return object.drive.isIdle(); });
    world.tick = stage_.bare().tick;

    const auto ticket = static_cast<Ticket>(words_.size());
    words_.push_back(numberFor(world));
    words_.push_back(position.walker ? numberFor(*position.walker) : 0);
    words_.push_back(static_cast<std::uint32_t>(position.things.size()));
    for (const Thing& thing : position.things)
        words_.push_back(numberFor(thing));
    return ticket;
}

void Locker::fetch(Ticket ticket, Position& position) const {
    const auto words = words_.begin() + ticket;
    position.world = remainders_[words[0]];
    position.walker = words[1] != 0 ? std::optional(things_[words[1]]) : std::nullopt;
    position.things.resize(words[2]);
    std::transform(words + 3, words + 3 + words[2], position.things.begin(),
                   [&](std::uint32_t number) { return things_[number]; });
    for (const Thing& thing : position.things)
        position.world.resting.insert(thing);
}

std::size_t Locker::bytes() const {
    // A deque spends about an eighth more than it holds.
    return (words_.size() * sizeof(std::uint32_t) * 9 / 8) + (things_.capacity() * sizeof(Thing)) +
           remainderBytes_ + bytesOfTable(thingNumbers_) + bytesOfTable(remainderNumbers_);
}

} // namespace understudy::bots::puzzle
