#pragma once

#include "core/engine/feedback.h"
#include "core/engine/rulebook.h"
#include "core/model/lists.h"

#include <unordered_map>

namespace understudy {

/// Something that a change to the scene leaves for the tick to follow up.
struct Aftermath {
    /// Carried is any move but a hop of its own that meets what it lands on: wrapping, riding, trailing.
    /// Thrown is a thing that has appeared beside what made it.
    enum class What : std::uint8_t { Born, Changed, Deleted, Placed, Carried, Thrown, Reached };

    What what = What::Born;
    /// As it was before the change. For Reached, the counter's owner, if it has one.
    Thing thing;
    CounterId counter{};
    int value = 0;
};

/// A world being changed. It wakes what is touched, and `settle` lets what is idle rest again.
/// Until then `world().awake` keeps its order, and a deleted object stays in it with no id.
class Scene {
public:
    /// An index into `world().awake`.
    using Slot = std::size_t;

    Scene(World& world, const Rulebook& rules, Feedback* feedback = nullptr)
        : world_(world), rules_(rules), feedback_(feedback) {
        if (world.counters.size() < rules.game().counters.size())
            addNewCounters();
    }

    World& world() { return world_; }
    const World& world() const { return world_; }
    const Rulebook& rules() const { return rules_; }
    /// Null if nobody is watching.
    Feedback* feedback() { return feedback_; }

    // `seen` is the thing as it was at any time since the scene was made. A result is null if it has
    // been deleted, and is valid until the next `wake` or `add`.
    const Thing* find(const Thing& seen) const {
        const Object* object = awakeWith(seen.id);
        return object ? object : world_.resting.find(seen);
    }
    Object* wake(const Thing& seen);
    std::optional<Slot> slotOf(ObjectId id) const {
        const Object* object = awakeWith(id);
        return object ? std::optional(slotOf(*object)) : std::nullopt;
    }

    /// Visits each thing that overlaps the area, once, in no particular order.
    template <typename Visit> void forEachIn(Area area, Visit visit) const {
        world_.resting.forEachIn(area, visit);
        forEachAwakeIn(area, [&](Slot slot) { visit(world_.awake[slot].thing()); });
    }
    template <typename Visit> void forEachAwakeIn(Area area, Visit visit) const {
        if (isCrowded()) {
            for (const Slot slot : crowdIn(area))
                visit(slot);
            return;
        }
        Slot slot = 0;
        for (const Object& object : world_.awake) {
            if (isIn(object, area))
                visit(slot);
            ++slot;
        }
    }
    /// Visits the things of a kind or family, in no particular order, until `visit` returns true. Says
    /// whether it did.
    template <typename Visit> bool anyOfGroup(Group group, Visit visit) const {
        const auto anyOfKind = [&](KindId kind) {
            return world_.resting.anyOfKind(kind, std::ref(visit)) ||
                   anyOf(world_.awake, [&](const Object& object) {
                       return object.kind == kind && object.exists() && visit(object.thing());
                   });
        };
        return anyOf(rules_.membersOf(group), anyOfKind);
    }
    template <typename Visit> void forEachOfGroup(Group group, Visit visit) const {
        anyOfGroup(group, [&](const Thing& thing) {
            visit(thing);
            return false;
        });
    }
    /// These two list by position.
    FewThings lineUp(Group group) const;
    std::vector<Thing> all(Group group) const;
    /// By position; it does not exist if there is none.
    Thing first(Group group) const;
    std::size_t countOf(Group group) const;
    bool anyLeft(Group group) const;
    /// Other than `from` itself; it does not exist if there is none.
    Thing nearest(Group group, const Thing& from) const;
    /// Whether anything has moved, come, gone or changed.
    bool isStirred() const { return stirred_; }
    void stir() { stirred_ = true; }

    // These keep the object on the board and, unless it is off the grid, on the nearest cell.
    Thing add(KindId kind, Point at);
    Thing add(KindId kind, Cell at) { return add(kind, Point::of(at)); }
    void move(Object& object, Point to);
    void move(Object& object, Cell to) { move(object, Point::of(to)); }
    void become(Object& object, KindId kind);
    void remove(Object& object);
    /// For motion off the grid, which has found its own room.
    void shift(Object& object, Point to);
    /// Adds a piece of a drawn line, which must be on the board and no longer than a cell. It has no `start`.
    Thing lay(KindId kind, Point from, Point to);

    /// The places where something solid has come, gone or moved, which may set bodies falling.
    std::vector<Area> takeUpheavals() { return std::exchange(upheavals_, {}); }
    /// See `Input::wholeJumps`.
    bool jumpsAreWhole() const { return wholeJumps_; }
    void makeJumpsWhole() { wholeJumps_ = true; }

    /// Whether the rulebook's memo is worth asking, as it is when like moments are played again and again.
    bool usesMemo() const { return usesMemo_; }
    void useMemo() { usesMemo_ = true; }

    /// `owner` does not exist for a counter of the game's.
    int count(CounterId counter, const Thing& owner) const;
    void setCount(CounterId counter, const Thing& owner, std::int64_t value);
    /// A value above the counter's start is reached from below, and any other from above.
    bool hasReached(CounterId counter, const Thing& owner, int value) const;
    /// The first ending stands.
    void end(Standing standing, Winner winner);
    /// A number from 0 to `choices - 1`, from the world's own generator.
    std::size_t draw(std::size_t choices);

    void note(const Aftermath& aftermath) { aftermath_.push_back(aftermath); }
    std::vector<Aftermath> takeAftermath() { return std::exchange(aftermath_, {}); }
    bool hasAftermath() const { return !aftermath_.empty(); }

    /// Counts against the tick's budget.
    void spend(std::size_t work) { work_ += work; }
    bool isOverBudget() const {
        return work_ > limits::workPerTick || world_.awake.size() + world_.resting.count() > limits::objects;
    }

    /// Leaves the world as a finished value. The scene must not be used after it.
    void settle();

private:
    /// Finds awake objects quickly when there are many. Old positions stay in it, and are passed over.
    struct Crowd {
        std::unordered_map<ObjectId, Slot> byId;
        std::unordered_multimap<std::uint32_t, Slot> byCell;
    };

    static constexpr std::size_t fewAwake = 24;

    bool isCrowded() const { return world_.awake.size() > fewAwake; }
    static bool isIn(const Object& object, Area area) {
        return object.area().overlaps(area) && object.exists();
    }
    Slot slotOf(const Object& object) const { return static_cast<Slot>(&object - world_.awake.data()); }
    Object* awakeWith(ObjectId id) const {
        if (id == ObjectId::None)
            return nullptr;
        return isCrowded() ? inCrowdWith(id)
                           : findIf(world_.awake, [id](const Object& object) { return object.id == id; });
    }
    Object* inCrowdWith(ObjectId id) const;
    void addNewCounters();
    const Crowd& crowd() const;
    std::vector<Slot> crowdIn(Area area) const;
    void enterInCrowd(const Object& object) const;
    Object& awaken(const Thing& thing);
    bool hasRoomFor(const Thing& thing);
    Point fitted(const Thing& thing, Point to) const;
    void noteUpheaval(const Thing& thing);
    void takeUpMotion(Object& object);

    World& world_;
    const Rulebook& rules_;
    Feedback* feedback_;
    mutable std::unique_ptr<Crowd> crowd_;
    std::vector<Aftermath> aftermath_;
    std::vector<Area> upheavals_;
    mutable std::size_t work_ = 0;
    bool stirred_ = false;
    bool wholeJumps_ = false;
    bool usesMemo_ = false;
};

} // namespace understudy
