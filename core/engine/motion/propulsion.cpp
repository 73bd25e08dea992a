#include "core/engine/motion/propulsion.h"

#include "core/engine/gravity.h"
#include "core/engine/motion/intent.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

struct Ground {
    Point velocity;
    Stuff stuff;
    /// It is no body, so nothing that the rider does can move it.
    bool isFirm = true;
    bool isPlatform = false;
};

Point perSecond(Point move) { return {move.x * ticksPerSecond, move.y * ticksPerSecond}; }

/// Of several things that it stands on, the one that is most under its middle.
std::optional<Ground> groundOf(const Object& body, const Surroundings& around, const Scene& scene) {
    if (body.drive.flight->airTicks > 0)
        return std::nullopt;
    const Hull hull = hullOf(body, scene.rules());
    const Fixed width = hull.reach().x;
    Ground ground;
    std::optional<std::pair<Fixed, Point>> best;
    const auto isBest = [&](const Hull& other) {
        const std::pair rank(std::abs(other.centre.x - hull.centre.x) - other.reach().x, other.centre);
        if (rank.first > width || other.centre.y < hull.centre.y || (best && !(rank < *best)))
            return false;
        const Gap gap = gapOf(hull, other);
        best = gap.width < sinkage && isFloor(gap.normal) ? rank : best;
        return best == rank;
    };
    for (const Fixture& fixture : around.fixtures)
        if (isBest(fixture.hull))
            ground = {perSecond(fixture.move), scene.rules().kind(fixture.thing.kind).stuff, true,
                      !fixture.move.isZero() ||
                          (scene.rules().traits(fixture.thing.kind).mobile && fixture.hull.radius == 0)};
    for (const Thing& other : around.things) {
        const bool isUnder = scene.rules().traits(body.kind).mobile && isBody(other, scene.rules()) &&
                             collide(body, other, scene.rules()) && isBest(hullOf(other, scene.rules()));
        if (const std::optional<Scene::Slot> slot = isUnder ? scene.slotOf(other.id) : std::nullopt;
            slot && scene.world().awake[*slot].drive.flight)
            ground = {{scene.world().awake[*slot].drive.flight->velocity.x, 0},
                      scene.rules().kind(other.kind).stuff,
                      false};
    }
    return ground;
}

bool isLevel(const Tour& tour) {
    return allOf(tour.curve->legs, [](Point leg) { return std::abs(leg.y) <= std::abs(leg.x) / 8; });
}

Fixed nearer(Fixed from, Fixed to, Fixed by) { return std::clamp(to, from - by, from + by); }

class Propeller {
public:
    Propeller(Object& body, const Surroundings& around, const Scene& scene)
        : body_(body), flight_(body.drive.flight.edit()), kind_(scene.rules().kind(body.kind)), scene_(scene),
          ground_(groundOf(body, around, scene)), top_(std::min(topSpeedOf(body, scene), topBodySpeed)) {}

    Propulsion run();

private:
    bool isKeyed() const { return scene_.rules().traits(body_.kind).walks; }
    void ride(bool walks);
    void walk(std::optional<Fixed> ordered);
    void fly(std::optional<Point> ordered);
    void slowSpin();
    void rightCart();

    Object& body_;
    Flight& flight_;
    const Kind& kind_;
    const Scene& scene_;
    std::optional<Ground> ground_;
    Fixed top_;
};

/// It takes on each change in the speed of what it stands on, so it neither slides off nor is left hanging.
void Propeller::ride(bool walks) {
    if (!ground_)
        return;
    if (ground_->isFirm || walks)
        flight_.velocity.x += ground_->velocity.x - flight_.carried;
    flight_.carried = ground_->isFirm || walks ? ground_->velocity.x : 0;
    const bool sticks = kind_.stuff.bounce == 0 && ground_->stuff.bounce == 0 && !flight_.controls.thrusts;
    if (ground_->isPlatform && sticks)
        flight_.velocity.y = ground_->velocity.y;
}

void Propeller::walk(std::optional<Fixed> ordered) {
    // At the usual grip it takes four ticks to reach its speed or to stop, and in the air eight.
    const int grip = ground_ ? std::clamp(std::min(kind_.stuff.grip, ground_->stuff.grip), 2, 100) : 25;
    const Fixed wanted = times(flight_.controls.steer.x, top_);
    Fixed own = flight_.velocity.x - flight_.carried;
    flight_.thrown = flight_.thrown && wanted == 0;
    // What rolls is not braked by letting go, nor by a key that is slower than the hill.
    const bool coasts = kind_.isTurnedByPhysics() && std::int64_t{wanted} * (wanted - own) <= 0;
    if (ordered && !flight_.thrown)
        own = *ordered + wanted;
    else if ((isKeyed() || wanted != 0) && !flight_.thrown && !coasts)
        own = nearer(own, wanted, top_ * grip / 200);
    flight_.velocity.x = own + flight_.carried;
    flight_.velocity.y = std::min(flight_.velocity.y + (gravityOn(kind_) / ticksPerSecond),
                                  std::max(topFall, flight_.velocity.y));
    if (flight_.controls.steer.y != 0)
        flight_.velocity.y = times(flight_.controls.steer.y, top_);
}

void Propeller::fly(std::optional<Point> ordered) {
    const Point wanted = scaled(unitOf(flight_.controls.steer), top_);
    if (ordered)
        flight_.velocity = *ordered + wanted;
    else if (isKeyed() || !wanted.isZero() || body_.drive.leader != ObjectId::None)
        flight_.velocity = flight_.velocity + cappedAt(wanted - flight_.velocity, top_ / 4);
    flight_.carried = 0;
}

/// Without this a ball would roll for ever.
void Propeller::slowSpin() {
    constexpr Fixed keptEachTick = fixedOne * 99 / 100;
    if (kind_.isTurnedByPhysics() && flight_.controls.turn == 0)
        flight_.spin = nearer(times(flight_.spin, keptEachTick), 0,
                              ground_ && kind_.shape == Shape::Round ? fixedOf(2) : 0);
}

/// Its wheels have no grip to speak of, so nothing else would tip it off its nose, or its roof.
void Propeller::rightCart() {
    constexpr Fixed steepest = fixedOf(60);
    constexpr Fixed righting = fixedOf(300);
    constexpr Fixed level = fixedOf(15);
    constexpr Fixed rollingAway = fixedOf(4);
    // One that is hooked on something would otherwise rock for ever, and never come to rest.
    constexpr int longestStruggle = 2 * ticksPerSecond;
    if (kind_.shape != Shape::Cart)
        return;
    const bool isTipped = ground_ && std::abs(body_.slant) > steepest;
    if (std::abs(body_.slant) < level || lengthOf(flight_.velocity) > rollingAway)
        flight_.struggleTicks = 0;
    else if (isTipped || flight_.struggleTicks > 0)
        flight_.struggleTicks = std::min(flight_.struggleTicks + 1, longestStruggle);
    if (isTipped && flight_.struggleTicks < longestStruggle)
        flight_.spin = body_.slant > 0 ? -righting : righting;
}

Propulsion Propeller::run() {
    const Tour& tour = flight_.errand.curve ? flight_.errand : flight_.route;
    const bool onTour = static_cast<bool>(tour.curve);
    const bool onErrand = static_cast<bool>(flight_.errand.curve);
    const bool flies = !kind_.falls() || body_.drive.leader != ObjectId::None || (onTour && !isLevel(tour));
    std::optional<Point> ordered;
    if (onTour || body_.drive.movesByItself())
        ordered = perSecond(cappedAt(takeOwnMove(body_, fixedOne, scene_), topBodySpeed / ticksPerSecond));
    if (onTour && ordered)
        turnToFace(body_, {ordered->x, kind_.falls() ? 0 : ordered->y}, scene_.rules());

    if (flies) {
        fly(ordered);
    } else {
        ride(ordered || isKeyed());
        walk(ordered ? std::optional(ordered->x) : std::nullopt);
    }
    slowSpin();
    rightCart();
    flight_.velocity = cappedAt(flight_.velocity, topBodySpeed);
    return {ordered || !flight_.controls.steer.isZero() ||
                (isKeyed() && std::abs(flight_.velocity.x - flight_.carried) > top_ / 16),
            onErrand && !flight_.errand.curve};
}

} // namespace

Propulsion propel(Object& body, const Surroundings& around, const Scene& scene) {
    return Propeller(body, around, scene).run();
}

physics::Body physicalBodyOf(Object& body, Propulsion propulsion, const Rulebook& rules) {
    using Grips = physics::Body::Grips;
    const Kind& kind = rules.kind(body.kind);
    const Rulebook::Traits& traits = rules.traits(body.kind);
    Flight& flight = body.drive.flight.edit();
    const bool turns = kind.isTurnedByPhysics();
    physics::Body made{.hull = hullOf(body, rules),
                       .degrees = turns ? body.slant : 0,
                       .velocity = flight.velocity,
                       .spin = turns ? flight.spin : 0,
                       .stuff = kind.stuff,
                       .shape = kind.shape,
                       .turns = turns,
                       .rolls = kind.shape == Shape::Cart ||
                                (kind.shape == Shape::Round && !turns && !traits.walks),
                       .tapers = traits.mobile && !turns,
                       .solid = kind.solid,
                       .name = pushNameOf(body.id),
                       .pushes = std::move(flight.pushes)};
    made.hull.axis = {fixedOne, 0};
    if (made.tapers)
        made.grips = propulsion.driven ? Grips::Nothing : Grips::Floors;
    // The player is seen closely enough for sinking into a crate to show.
    const Fixed slack = traits.steered ? sinkage : std::min(made.hull.reach().x, made.hull.reach().y) / 2;
    made.swift = lengthOf(flight.velocity) / ticksPerSecond > slack;
    made.passes.reserve(flight.passing.size());
    for (const ObjectId id : flight.passing)
        made.passes.push_back(pushNameOf(id));
    return made;
}

} // namespace understudy
