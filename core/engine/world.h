#pragma once

#include "core/engine/scenery.h"
#include "core/model/board.h"
#include "core/model/ending.h"
#include "core/model/key.h"

namespace understudy {

/// How a level began.
struct Origin {
    Shared<Board> board;
    /// By kind: where the first of them was, if the level began with any.
    std::vector<std::optional<Cell>> firstOfKind;

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// The keys that are down, in the order that they were pressed.
class HeldKeys {
public:
    /// Each says whether anything changed.
    bool press(Key key);
    bool release(Key key);
    std::span<const Key> oldestFirst() const { return std::span(keys_).first(count_); }

    friend bool operator==(const HeldKeys&, const HeldKeys&) = default;

private:
    std::array<Key, keyCount> keys_{};
    std::uint8_t count_ = 0;
};

struct OwnCounter {
    ObjectId object{};
    CounterId counter{};
    int value = 0;

    friend bool operator==(const OwnCounter&, const OwnCounter&) = default;
};

/// A level in play, as a plain value. A copy costs only as much as the objects that are awake.
/// Whether an object rests or is awake makes no difference to play, equality or hashes.
struct World {
    Shared<Origin> origin;
    Scenery resting;
    /// In no particular order.
    std::vector<Object> awake;
    /// By counter. One that was named after the level began may be missing, and is at its start.
    std::vector<int> counters;
    /// Those that have been changed, sorted by object and counter.
    std::vector<OwnCounter> ownCounters;
    HeldKeys keys;
    std::int64_t tick = 0;
    std::uint64_t chance = 0;
    ObjectId nextId{1};
    Standing standing = Standing::Playing;
    Winner winner;

    /// Tick 0 of a level. Everything that the board places must lie on it.
    static World begin(const Shared<Board>& board, std::span<const Kind> kinds,
                       std::span<const Counter> counters, std::uint64_t seed);

    Area area() const { return {{}, origin->board->size}; }
    std::optional<Cell> startOf(KindId kind) const;
    /// The game's counter or, given an object, that object's own.
    int count(std::span<const Counter> table, CounterId counter, ObjectId object = ObjectId::None) const;

    /// Every object, by id. This and `find` take time in proportion to the whole board.
    std::vector<Object> objects() const;
    std::optional<Object> find(ObjectId id) const;
    /// Finds the object quickly, if it is awake or still rests where `seen` is.
    std::optional<Object> find(const Thing& seen) const;
    /// These two list by position.
    std::vector<Thing> thingsIn(Area area) const;
    std::vector<Thing> thingsOf(KindId kind) const;
    /// Quick, however many more there are.
    bool hasExactly(std::size_t count, KindId kind) const;

    /// Exact: it covers everything that equality does, but the board that the level began with.
    std::uint64_t hash() const;

    friend bool operator==(const World& a, const World& b);
};

} // namespace understudy
