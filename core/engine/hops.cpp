#include "core/engine/hops.h"

#include "core/engine/consequences.h"
#include "core/engine/links.h"
#include "core/engine/obstacles.h"
#include "core/engine/pursuit.h"
#include "core/engine/shapes.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

using Slot = Scene::Slot;
using Slots = SmallVector<Slot, 16>;
using FewIds = SmallVector<ObjectId, 4>;

/// The rounds of one tick. In a round each object that is due attempts one hop.
class Hopper {
public:
    explicit Hopper(Referee& referee) : referee_(referee), scene_(referee.scene()) {}

    /// Says whether anything was due.
    bool playRound();

private:
    /// Hopped lasts for the round, and Stayed for the tick.
    enum class Turn : std::uint8_t { Waiting, Queued, Hopped, Stayed };

    Object& at(Slot slot) { return scene_.world().awake[slot]; }
    Turn& turnOf(Slot slot);
    bool isDue(Slot slot);
    void chooseHeading(Slot slot);
    void putStoppedMarchersFirst(Slots& due);
    std::optional<Slot> leaverAhead(Slot slot);
    void attemptAfterLeavers(Slot first);
    void attempt(Slot slot, int pushDepth);
    bool clearWay(Slot slot, Cell way, FewIds& passed, int pushDepth);
    void meet(Slot slot, Cell way, const Obstacles& obstacles, FewIds& passed);
    void hop(Slot slot, Cell way, const FewIds& passed);
    bool overlappedAtRoundStart(const Thing& other, Area area);

    Referee& referee_;
    Scene& scene_;
    SmallVector<Turn, 32> turns_;
    Slots queue_;
    Slots turned_;
    /// Pairs that overlapped as one of them hopped.
    SmallVector<std::pair<Thing, Thing>, 4> partings_;
};

inline Hopper::Turn& Hopper::turnOf(Slot slot) {
    while (slot >= turns_.size())
        turns_.push_back(Turn::Waiting);
    return turns_[slot];
}

inline bool Hopper::isDue(Slot slot) {
    const Drive& drive = at(slot).drive;
    if (drive.hopWait > 0)
        return false;
    const Cell way = drive.nextHop();
    return !way.isZero() && way != drive.refused &&
           scene_.rules().kind(at(slot).kind).milliCellsPerSecond > 0 && !isOffGrid(at(slot), scene_.rules());
}

void Hopper::chooseHeading(Slot slot) {
    Object& object = at(slot);
    Drive& drive = object.drive;
    if (!drive.wish.isZero() && isOpen(scene_, object, drive.wish))
        drive.heading = std::exchange(drive.wish, {});
    if (drive.pursuit == Pursuit::None || drive.hasErrand() || drive.retryWait > 0 ||
        turnOf(slot) != Turn::Waiting)
        return;
    drive.heading = wayOfPursuit(scene_, object);
    if (drive.heading.isZero() && !drive.followsPointer())
        drive.retryWait = hopTime;
}

/// They must turn the rest before any has hopped, or the ranks would shear.
void Hopper::putStoppedMarchersFirst(Slots& due) {
    const auto marches = [&](const Thing& thing) {
        return thing.exists() && scene_.rules().traits(thing.kind).marches;
    };
    if (!anyOf(due, [&](Slot slot) { return marches(at(slot)); }))
        return;
    std::stable_partition(due.begin(), due.end(), [&](Slot slot) {
        return marches(at(slot)) && anyOf(obstaclesTo(scene_, at(slot), at(slot).drive.nextHop()),
                                          [&](const Obstacle& obstacle) { return !marches(obstacle.thing); });
    });
}

bool Hopper::playRound() {
    std::replace(turns_.begin(), turns_.end(), Turn::Hopped, Turn::Waiting);
    Slots due;
    for (Slot slot = 0; slot < scene_.world().awake.size(); ++slot) {
        if (at(slot).drive.hopWait > 0 || !at(slot).exists() || isOffGrid(at(slot), scene_.rules()))
            continue;
        if (at(slot).drive.nextHop().isZero() && at(slot).drive.wish.isZero() &&
            at(slot).drive.pursuit == Pursuit::None)
            continue;
        due.push_back(slot);
    }
    // Choosing may draw on chance, so it too goes by position.
    sortIfSeveral(due, [&](Slot a, Slot b) { return comesBefore(at(a), at(b)); });
    for (const Slot slot : due)
        chooseHeading(slot);
    due.eraseIf([&](Slot slot) { return !isDue(slot) || turnOf(slot) != Turn::Waiting; });
    if (due.empty())
        return false;

    if (due.size() == 1) {
        attempt(due.front(), 0);
    } else {
        putStoppedMarchersFirst(due);
        for (const Slot slot : due)
            if (turnOf(slot) == Turn::Waiting)
                attemptAfterLeavers(slot);
    }

    for (const auto& [mover, other] : partings_)
        raiseSeparate(referee_, mover, other);
    partings_.clear();
    followUp(referee_);
    return true;
}

std::optional<Slot> Hopper::leaverAhead(Slot slot) {
    const Cell way = at(slot).drive.nextHop();
    const Area from = at(slot).area();
    const Area swept{from.at + Cell{std::min(way.x, 0), std::min(way.y, 0)},
                     {from.size.width + std::abs(way.x), from.size.height + std::abs(way.y)}};
    std::optional<Slot> first;
    scene_.forEachAwakeIn(swept, [&](Slot other) {
        if (turnOf(other) == Turn::Waiting && isDue(other) && !at(other).area().overlaps(from) &&
            (!first || comesBefore(at(other), at(*first))))
            first = other;
    });
    return first;
}

/// Whatever is about to leave the cells ahead goes first, so that a mover can follow it in.
void Hopper::attemptAfterLeavers(Slot first) {
    turnOf(first) = Turn::Queued;
    if (!leaverAhead(first) && !referee_.halted()) {
        attempt(first, 0);
        return;
    }
    queue_.clear();
    queue_.push_back(first);
    while (!queue_.empty() && !referee_.halted()) {
        const Slot slot = queue_.back();
        if (const std::optional<Slot> leaver = leaverAhead(slot)) {
            turnOf(*leaver) = Turn::Queued;
            queue_.push_back(*leaver);
            continue;
        }
        queue_.pop_back();
        if (turnOf(slot) == Turn::Queued)
            attempt(slot, 0);
    }
}

void Hopper::attempt(Slot slot, int pushDepth) {
    turnOf(slot) = Turn::Stayed;
    if (!isDue(slot))
        return;
    const Cell way = at(slot).drive.nextHop();
    at(slot).facing = way;
    FewIds passed;
    if (clearWay(slot, way, passed, pushDepth)) {
        hop(slot, way, passed);
    } else if (scene_.rules().traits(at(slot).kind).marches && !contains(turned_, slot)) {
        // It sets off on its new course with the rest, and not a tick behind them.
        turned_.push_back(slot);
        turnOf(slot) = Turn::Waiting;
    }
    followUp(referee_);
}

/// Raises each obstacle once, and says whether the mover may then make the hop.
bool Hopper::clearWay(Slot slot, Cell way, FewIds& passed, int pushDepth) {
    const Point start = at(slot).position;
    FewIds met;
    while (true) {
        const Obstacles obstacles = obstaclesTo(scene_, at(slot), way, passed);
        if (obstacles.empty())
            return true;
        if (anyOf(obstacles, [&](const Obstacle& obstacle) { return contains(met, obstacle.thing.id); })) {
            at(slot).drive.dropErrand();
            break;
        }
        meet(slot, way, obstacles, passed);
        for (const Obstacle& obstacle : obstacles) {
            met.push_back(obstacle.thing.id);
            const std::optional<Slot> pushed = scene_.slotOf(obstacle.thing.id);
            if (pushed && turnOf(*pushed) == Turn::Waiting && isDue(*pushed) && !referee_.halted() &&
                pushDepth < limits::boardSide)
                attempt(*pushed, pushDepth + 1);
        }
        if (referee_.halted() || !at(slot).exists() || at(slot).position != start)
            return false;
        if (at(slot).drive.nextHop() != way)
            break;
    }
    at(slot).drive.refused = way;
    at(slot).drive.retryWait = hopTime;
    return false;
}

void Hopper::meet(Slot slot, Cell way, const Obstacles& obstacles, FewIds& passed) {
    Event event{.mover = at(slot).thing(), .direction = way};
    for (const Obstacle& obstacle : obstacles)
        event.allSides = {obstacle.side.x != 0 ? way.x : event.allSides.x,
                          obstacle.side.y != 0 ? way.y : event.allSides.y};
    const auto about = [&](const Obstacle& obstacle) -> const Event& {
        event.cause = obstacle.thing.exists() ? Cause::Blocked : Cause::Edge;
        event.other = obstacle.thing;
        event.side = obstacle.side;
        return event;
    };
    // Ask before any rule acts, so that the maker sees all that the hop ran into.
    for (const Obstacle& obstacle : obstacles)
        referee_.screen(about(obstacle), Asks::Yes);
    for (const Obstacle& obstacle : obstacles) {
        const bool moverIsHere = at(slot).exists() && at(slot).position == event.mover.position;
        const bool otherIsHere = !obstacle.thing.exists() || scene_.find(obstacle.thing) != nullptr;
        if (moverIsHere && otherIsHere && referee_.raise(about(obstacle), Asks::Yes).passes)
            passed.push_back(obstacle.thing.id);
    }
}

/// Whether `other` has hopped this round, from where it overlapped `area`.
bool Hopper::overlappedAtRoundStart(const Thing& other, Area area) {
    const std::optional<Slot> slot = scene_.slotOf(other.id);
    return slot && turnOf(*slot) == Turn::Hopped && other.area().moved(-at(*slot).drive.hop).overlaps(area);
}

void Hopper::hop(Slot slot, Cell way, const FewIds& passed) {
    const Thing before = at(slot).thing();
    const Area from = before.area();
    forEachOverlapping(before, scene_, [&](const Thing& other) {
        if (other.id != before.id && !overlappedAtRoundStart(other, from))
            partings_.push_back({before, other});
        scene_.spend(1);
    });
    FewThings touched;
    forEachOverlapping(hopped(before, way), scene_, [&](const Thing& other) {
        if (!overlap(other, before, scene_.rules()) && !overlappedAtRoundStart(other, from))
            touched.push_back(other);
    });
    if (touched.size() > 1)
        sortForTouching(touched, scene_.rules());

    scene_.move(at(slot), from.at + way);
    at(slot).drive.finishHop();
    turnOf(slot) = Turn::Hopped;
    if (scene_.rules().hasLinks())
        followMove(scene_, before);
    for (const Thing& other : touched)
        raiseTouch(referee_, before, other, way, contains(passed, other.id) ? Asks::No : Asks::Yes);
    referee_.checkBudget();
}

} // namespace

void makeHops(Referee& referee) {
    // In most ticks, and after most rounds, everything is in the middle of a hop.
    const auto mayAnyHop = [&] {
        return !referee.halted() && anyOf(referee.scene().world().awake,
                                          [](const Object& object) { return object.drive.hopWait <= 0; });
    };
    if (!mayAnyHop())
        return;
    Hopper hopper(referee);
    while (hopper.playRound() && mayAnyHop()) {
    }
}

} // namespace understudy
