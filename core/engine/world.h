#pragma once

#include "core/engine/scenery.h"
#include "core/model/board.h"
#include "core/model/ending.h"
#include "core/model/key.h"
#include "core/model/limits.h"

namespace understudy {

/// How a level began.
struct Origin {
    Shared<Board> board;
    /// By kind, up to the last that it placed: where the first of them was, and how large.
    std::vector<std::optional<Area>> firstOfKind;

    /// The kinds, at the sizes that the board placed them with.
    std::vector<Kind> asPlaced(std::vector<Kind> kinds) const;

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

/// What play has made of a whole kind.
struct KindState {
    /// In percent, on top of its speed.
    int pace = 0;
    /// Counts down to the next time that its patterns are looked for, as a hop's wait does.
    int patternWait = 0;

    friend bool operator==(KindState, KindState) = default;
};

/// Every one of the first is covered by one of the second.
using Cover = std::pair<Group, Group>;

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
    /// By kind. Those beyond its end are as they began.
    std::vector<KindState> kindStates;
    /// Those that hold, of the ones that rules wait for.
    std::vector<Cover> covers;
    /// Where a cover was last found wanting, and so the first place to look. It makes no difference to play,
    /// equality or hashes.
    Cell lastUncovered;
    HeldKeys keys;
    /// Where it was last seen, if it has been.
    std::optional<Point> pointer;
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
    KindState stateOf(KindId kind) const {
        return numberOf(kind) < kindStates.size() ? kindStates[numberOf(kind)] : KindState{};
    }
    KindState& stateFor(KindId kind) {
        if (numberOf(kind) >= kindStates.size())
            kindStates.resize(numberOf(kind) + 1);
        return kindStates[numberOf(kind)];
    }
    /// How fast time runs for a thing of this kind with this pace of its own, in percent.
    int tempoOf(KindId kind, int ownPace = 0) const {
        return 100 + std::clamp(stateOf(kind).pace + ownPace, limits::slowestPace, limits::fastestPace);
    }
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
