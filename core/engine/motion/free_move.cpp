#include "core/engine/motion/free_move.h"

#include "core/engine/links.h"
#include "core/engine/motion/grazes.h"
#include "core/engine/motion/impacts.h"
#include "core/engine/motion/intent.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr int mostBumps = 8;

Point takeMove(Object& object, Fixed share, const Scene& scene) {
    const Flight& flight = object.drive.flight.edit();
    const Point steered = scaled(unitOf(flight.controls.steer), times(strideOf(object, scene), share));
    return takeOwnMove(object, share, scene) + steered + scaled(flight.velocity, share / ticksPerSecond);
}

std::vector<Thing> thingsAlong(const Object& object, const Hull& hull, Point move, const Scene& scene) {
    std::vector<Thing> near;
    forEachNear(hull.cells(move), scene, [&](const Thing& other) {
        if (other.id != object.id)
            near.push_back(other);
    });
    return near;
}

bool isInWayOf(const Object& object, const Hull& hull, const Thing& other, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    return (collide(object, other, rules) ? !shoves(object, other, rules) : stops(other, hull, rules)) &&
           !contains(object.drive.flight->passing, other.id) && !areLinked(object, other, scene);
}

std::vector<Barrier> barriersAmong(const Object& object, const Hull& hull, Point move,
                                   std::vector<Thing> near, const Scene& scene) {
    std::erase_if(near, [&](const Thing& other) { return !isInWayOf(object, hull, other, scene); });
    return barriersTo(hull, move, near, scene);
}

Brush brushOf(const Barrier& barrier) {
    return {barrier.thing.exists() ? std::optional(barrier.thing.kind) : std::nullopt,
            nearestWay(barrier.impact.normal)};
}

class FreeMove {
public:
    FreeMove(Referee& referee, Scene::Slot slot) : referee_(referee), scene_(referee.scene()), slot_(slot) {}

    void run();

private:
    Object& self() { return scene_.world().awake[slot_]; }
    Flight& flight() { return self().drive.flight.edit(); }
    bool isStill(const Thing& before);
    Point heldOff(Point move) const;
    void setOff(const Hull& hull, std::span<const Thing> near);
    bool goOn(Fixed slice);
    bool travel(const Hull& hull, Point move, std::span<const Thing> near);
    void meet(const std::vector<Barrier>& barriers, Point course);
    bool slipRound(const Barrier& barrier);
    bool giveWay(const std::vector<Barrier>& barriers);

    Referee& referee_;
    Scene& scene_;
    Scene::Slot slot_;
    /// The share of the tick that is still to be spent.
    Fixed left_ = fixedOne;
    int bumps_ = 0;
    /// What it was up against in the last tick, and the normals of what it slides along in this one.
    std::vector<Brush> known_;
    std::vector<Point> guides_;
};

/// Whether it is still the free thing that it was, where it was.
bool FreeMove::isStill(const Thing& before) {
    return !referee_.halted() && self().exists() && self().position == before.position &&
           scene_.rules().kind(self().kind).motion == Motion::Free;
}

Point FreeMove::heldOff(Point move) const {
    for (const Point normal : guides_)
        if (const Fixed into = along(move, normal); into > 0) {
            // Along a slope, rounding must not leave it creeping in.
            const Fixed spare = normal.x != 0 && normal.y != 0 ? 4 : 0;
            move = move - scaled(normal, into + spare);
        }
    return anyOf(guides_, [&](Point normal) { return along(move, normal) > 0; }) ? Point{} : move;
}

/// What it was put inside is not in its way.
void FreeMove::setOff(const Hull& hull, std::span<const Thing> near) {
    if (std::exchange(flight().underWay, true))
        return;
    for (const Thing& other : near)
        if (scene_.rules().kind(other.kind).solid && overlap(hull, hullOf(other, scene_.rules())))
            addOnce(flight().passing, other.id);
    std::sort(flight().passing.begin(), flight().passing.end());
}

bool FreeMove::travel(const Hull& hull, Point move, std::span<const Thing> near) {
    if (move.isZero())
        return true;
    const Thing before = self().thing();
    std::vector<Graze> grazes;
    for (const Thing& other : near)
        if (!collide(before, other, scene_.rules()) && !isInWayOf(self(), hull, other, scene_)) {
            const Hull there = innerHullOf(other, scene_.rules());
            noteGraze(grazes, before, {hull, hull.moved(move)}, other, {there, there}, scene_);
        }
    scene_.shift(self(), before.position + move);
    const Thing after = self().thing();
    followMove(scene_, before);
    raiseGrazes(referee_, after, unitOf(move), std::move(grazes));
    if (!isStill(after))
        return false;
    prunePassing(self(), near, scene_.rules());
    return true;
}

void FreeMove::meet(const std::vector<Barrier>& barriers, Point course) {
    Event event{.mover = self().thing(), .direction = nearestWay(course), .course = course};
    for (const Barrier& barrier : barriers)
        event.allSides = nearestWay(Point::of(event.allSides) + barrier.impact.normal);
    const auto about = [&](const Barrier& barrier) -> const Event& {
        event.cause = barrier.thing.exists() ? Cause::Blocked : Cause::Edge;
        event.other = barrier.thing;
        event.normal = barrier.impact.normal;
        event.side = nearestWay(event.normal);
        return event;
    };
    const auto isNews = [&](const Barrier& barrier) {
        return !contains(known_, brushOf(barrier)) &&
               (!barrier.thing.exists() || scene_.find(barrier.thing) != nullptr);
    };
    // Ask before any rule acts, so that the maker sees all that it ran into.
    for (const Barrier& barrier : barriers)
        if (isNews(barrier))
            referee_.screen(about(barrier), Asks::Yes);
    for (const Barrier& barrier : barriers)
        if (isStill(event.mover) && isNews(barrier) && referee_.raise(about(barrier), Asks::Yes).passes &&
            self().exists())
            flight().passing.push_back(barrier.thing.id);
}

/// A thing that is steered into a wall just beside an opening is eased into that. Says whether it was.
bool FreeMove::slipRound(const Barrier& barrier) {
    constexpr Fixed nearEnough = fixedOne * 3 / 8;
    const Point steer = flight().controls.steer;
    const Point normal = barrier.impact.normal;
    if (!barrier.thing.exists() || along(steer, normal) <= 0 || (normal.x != 0 && normal.y != 0))
        return false;
    const Hull hull = hullOf(self(), scene_.rules());
    const Hull block = hullOf(barrier.thing, scene_.rules());
    const std::vector<Thing> near =
        thingsAlong(self(), {hull.centre, hull.reach(), fixedOne / 2}, {}, scene_);
    const Point inward = scaled(normal, fixedOne / 32);
    for (const Point aside : {squareTo(normal), -squareTo(normal)}) {
        const Fixed offset =
            block.reachAlong(aside) + hull.reachAlong(aside) - along(hull.centre - block.centre, aside);
        const Point move = scaled(aside, offset);
        if (offset > nearEnough || along(steer, aside) < 0 ||
            !barriersAmong(self(), hull, move, near, scene_).empty() ||
            !barriersAmong(self(), hull.moved(move), inward, near, scene_).empty())
            continue;
        const Fixed stride = times(strideOf(self(), scene_), left_);
        travel(hull, offset <= stride ? move + inward : scaled(aside, stride), near);
        return true;
    }
    return false;
}

/// Deals with what is still in its way after the rules, and says whether it can go on.
bool FreeMove::giveWay(const std::vector<Barrier>& barriers) {
    const Point plan = plannedMove(self(), scene_);
    Drive& drive = self().drive;
    const bool slides =
        !flight().controls.steer.isZero() || !flight().velocity.isZero() || drive.pursuit != Pursuit::None;
    bool held = false;
    for (const Barrier& barrier : barriers) {
        const Point normal = barrier.impact.normal;
        const Thing* other = scene_.find(barrier.thing);
        const bool stands =
            !barrier.thing.exists() || (other != nullptr && other->position == barrier.thing.position &&
                                        isInWayOf(self(), hullOf(self(), scene_.rules()), *other, scene_));
        if (!stands || along(plan, normal) <= 0)
            continue;
        guides_.push_back(normal);
        addOnce(flight().brushes, brushOf(barrier));
        drive.retryWait = drive.retryWait > 0 ? drive.retryWait : hopTime;
        // What it has pushed is about to make way.
        if (const std::optional<Scene::Slot> slot = scene_.slotOf(barrier.thing.id);
            slot && scene_.world().awake[*slot].drive.hasErrand())
            continue;
        held = true;
        flight().velocity = flight().velocity - scaled(normal, std::max(0, along(flight().velocity, normal)));
    }
    if (held)
        drive.dropErrand();
    return !(held && slipRound(barriers.front())) && (slides || guides_.empty());
}

/// Spends that share of the tick, or less if something is in the way. Says whether it can go on.
bool FreeMove::goOn(Fixed slice) {
    const TourMark mark(flight());
    const bool onTour = flight().errand.curve || flight().route.curve;
    const Point move = heldOff(takeMove(self(), slice, scene_));
    if (move.isZero())
        return false;
    if (onTour && flight().spin == 0)
        turnToFace(self(), move, scene_.rules());
    const Hull hull = hullOf(self(), scene_.rules());
    const std::vector<Thing> near = thingsAlong(self(), hull, move, scene_);
    scene_.spend(1 + (near.size() / 64));
    setOff(hull, near);
    const std::vector<Barrier> barriers = barriersAmong(self(), hull, move, near, scene_);
    if (barriers.empty()) {
        left_ -= slice;
        return travel(hull, move, near);
    }

    const bool marches = scene_.rules().traits(self().kind).marches;
    const Fixed share = marches ? 0 : barriers.front().impact.share;
    mark.restore(flight());
    takeMove(self(), times(slice, share), scene_);
    left_ -= times(slice, share);
    if (!travel(hull, scaled(move, share), near))
        return false;
    const Thing stopped = self().thing();
    // A touch on the way may have turned it.
    if (along(plannedMove(self(), scene_), barriers.front().impact.normal) > 0 || onTour)
        meet(barriers, unitOf(move));
    return isStill(stopped) && giveWay(barriers) && ++bumps_ < mostBumps;
}

void FreeMove::run() {
    known_ = std::exchange(flight().brushes, {});
    // As on the grid, what goes on pressing raises its event again at its speed.
    if (self().drive.retryWait <= 0)
        known_.clear();
    while (left_ > 0) {
        // No more than a cell at a time, so that rules see it about where each thing happened.
        const Fixed reach = (2 * strideOf(self(), scene_)) + (lengthOf(flight().velocity) / ticksPerSecond);
        if (!goOn(std::min(left_, reach > 2 * fixedOne ? over(2 * fixedOne, reach) : fixedOne)))
            break;
    }
    referee_.checkBudget();
}

} // namespace

Point plannedMove(Object& object, const Scene& scene) {
    const TourMark mark(object.drive.flight.edit());
    const Point move = takeMove(object, fixedOne, scene);
    mark.restore(object.drive.flight.edit());
    return move;
}

bool isAboutToStop(Object& object, const Scene& scene) {
    const Point move = cappedAt(plannedMove(object, scene), fixedOne);
    const Hull hull = hullOf(object, scene.rules());
    return anyOf(barriersAmong(object, hull, move, thingsAlong(object, hull, move, scene), scene),
                 [&](const Barrier& barrier) {
                     return !barrier.thing.exists() || !scene.rules().traits(barrier.thing.kind).marches;
                 });
}

void moveFreely(Referee& referee, Scene::Slot slot) { FreeMove(referee, slot).run(); }

} // namespace understudy
