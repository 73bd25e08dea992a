#include "core/physics/step.h"

#include "core/model/lists.h"
#include "core/physics/outlines.h"

namespace understudy::physics {
namespace {

constexpr float tickSeconds = 1.0F / ticksPerSecond;
constexpr int velocityRounds = 8;
constexpr int positionRounds = 3;
constexpr float radiansPerDegree = b2_pi / 180;
/// Slower than this, in cells a second, nothing bounces.
constexpr float gentlestBounce = 2;

/// What a fixture stands for: a body, or one of that body's walls.
struct Part {
    std::size_t body = 0;
    std::optional<std::size_t> wall;
};

/// A contact's two parts, with a body first. Of two bodies the first is the earlier.
struct Pair {
    Part own;
    Part other;
    /// Box2D has them the other way round.
    bool flipped = false;
};

/// Box2D 2.4.1 fills a table, unguarded, at the first contact of all.
bool primeContacts() {
    b2World world({0, 0});
    b2BodyDef body;
    body.type = b2_dynamicBody;
    b2CircleShape disc;
    disc.m_radius = 1;
    world.CreateBody(&body)->CreateFixture(&disc, 1);
    world.CreateBody(&body)->CreateFixture(&disc, 1);
    world.Step(tickSeconds, 1, 1);
    return true;
}

class Stepper final : private b2ContactListener, private b2ContactFilter {
public:
    explicit Stepper(std::span<Body> bodies);

    std::vector<Meeting> run();

private:
    b2FixtureDef fixtureFor(Part part, Stuff stuff);
    void addBody(std::size_t index);
    void addWalls(std::size_t index);
    void takeBack(std::size_t index);
    void keepPushes();

    const Part& partOf(b2Fixture* fixture) const { return parts_[fixture->GetUserData().pointer]; }
    Pair pairOf(b2Contact& contact) const;
    Push pushAt(b2Contact& contact, const Pair& pair, int point) const;
    bool slips(const Part& part, float downward) const;

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    std::span<Body> bodies_;
    /// Floats are finest near zero.
    Point origin_;
    b2World world_{{0, 0}};
    b2Body* still_ = nullptr;
    std::vector<b2Body*> made_;
    std::vector<Part> parts_;
    std::vector<Meeting> meetings_;
};

Stepper::Stepper(std::span<Body> bodies)
    : bodies_(bodies), origin_(Point::of(bodies.front().hull.centre.cell())) {
    // Until it has made a step, a world scales the pushes that it starts from to nothing.
    world_.Step(tickSeconds, 1, 1);
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
    world_.SetContactFilter(this);
    const b2BodyDef still;
    still_ = world_.CreateBody(&still);
    made_.reserve(bodies.size());
    parts_.reserve(3 * bodies.size());
    meetings_.reserve(3 * bodies.size());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        addWalls(index);
        addBody(index);
    }
}

b2FixtureDef Stepper::fixtureFor(Part part, Stuff stuff) {
    constexpr float frictionPerGrip = 0.012F;
    b2FixtureDef fixture;
    fixture.friction = static_cast<float>(stuff.grip) * frictionPerGrip;
    fixture.restitution = static_cast<float>(stuff.bounce) / 100;
    fixture.restitutionThreshold = gentlestBounce;
    fixture.userData.pointer = parts_.size();
    parts_.push_back(part);
    return fixture;
}

void Stepper::addBody(std::size_t index) {
    // A contact's friction is the root of its two sides' product, so this leaves about an eighth.
    constexpr float rolling = 0.017F;
    const Body& body = bodies_[index];
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = vectorOf(body.hull.centre - origin_);
    definition.angle = floatOf(body.degrees) * radiansPerDegree;
    definition.linearVelocity = vectorOf(body.velocity);
    definition.angularVelocity = floatOf(body.spin) * radiansPerDegree;
    definition.fixedRotation = !body.turns;
    definition.bullet = body.swift;
    b2Body& made = *made_.emplace_back(world_.CreateBody(&definition));
    b2FixtureDef fixture = fixtureFor({index, std::nullopt}, body.stuff);
    fixture.friction *= body.rolls ? rolling : 1;
    addOutline(body, made, fixture);
    const b2MassData mass = massOf(body);
    made.SetMassData(&mass);
}

void Stepper::addWalls(std::size_t index) {
    const std::vector<Wall>& walls = bodies_[index].walls;
    for (std::size_t number = 0; number < walls.size(); ++number) {
        const Wall& wall = walls[number];
        b2BodyDef moving;
        moving.type = b2_kinematicBody;
        moving.linearVelocity = vectorOf(wall.velocity);
        b2Body& owner = wall.velocity.isZero() ? *still_ : *world_.CreateBody(&moving);
        addOutline(wall, origin_, owner, fixtureFor({index, number}, wall.stuff));
    }
}

bool Stepper::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const Part& first = partOf(a);
    const Part& second = partOf(b);
    if (first.wall || second.wall)
        return first.body == second.body;
    const Body& one = bodies_[first.body];
    const Body& two = bodies_[second.body];
    return (one.solid || two.solid) && !contains(one.passes, two.name) && !contains(two.passes, one.name);
}

Pair Stepper::pairOf(b2Contact& contact) const {
    const Part& a = partOf(contact.GetFixtureA());
    const Part& b = partOf(contact.GetFixtureB());
    const bool flipped = a.wall || (!b.wall && b.body < a.body);
    return flipped ? Pair{b, a, true} : Pair{a, b, false};
}

/// A manifold point's id is four small numbers, a byte each. Which fixtures of a cart met fits in beside
/// them.
Push Stepper::pushAt(b2Contact& contact, const Pair& pair, int point) const {
    const auto pieceOf = [](const b2Fixture* fixture) {
        return static_cast<std::uint32_t>(fixture->GetFilterData().groupIndex);
    };
    const b2ManifoldPoint& at = contact.GetManifold()->points[point];
    const Body& other = bodies_[pair.other.body];
    return {pair.other.wall ? other.walls[*pair.other.wall].name : other.name,
            at.id.key | (pieceOf(contact.GetFixtureA()) << 4U) | (pieceOf(contact.GetFixtureB()) << 12U),
            std::min(at.normalImpulse, Push::hardest),
            std::clamp(at.tangentImpulse, -Push::hardest, Push::hardest)};
}

bool Stepper::slips(const Part& part, float downward) const {
    constexpr float floor = 0.64F;
    const Body::Grips grips = part.wall ? Body::Grips::Everything : bodies_[part.body].grips;
    return grips == Body::Grips::Nothing || (grips == Body::Grips::Floors && downward < floor);
}

b2Vec2 normalOf(const b2Contact& contact, const Pair& pair) {
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    return pair.flipped ? -manifold.normal : manifold.normal;
}

void Stepper::PreSolve(b2Contact* contact, const b2Manifold* before) {
    const Pair pair = pairOf(*contact);
    if (slips(pair.own, 0) || slips(pair.other, 0)) {
        const float downward = normalOf(*contact, pair).y;
        if (slips(pair.own, downward) || slips(pair.other, -downward))
            contact->SetFriction(0);
    }
    if (before->pointCount > 0)
        return;
    b2Manifold& manifold = *contact->GetManifold();
    for (int point = 0; point < manifold.pointCount; ++point) {
        const Push wanted = pushAt(*contact, pair, point);
        if (const Push* last = findIf(bodies_[pair.own.body].pushes, [&](const Push& push) {
                return push.other == wanted.other && push.feature == wanted.feature;
            })) {
            manifold.points[point].normalImpulse = last->apart;
            manifold.points[point].tangentImpulse = last->sideways;
        }
    }
}

void Stepper::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (!anyOf(std::span(impulse->normalImpulses).first(static_cast<std::size_t>(impulse->count)),
               [](float push) { return push > 0; }))
        return;
    const Pair pair = pairOf(*contact);
    const b2Vec2 normal = normalOf(*contact, pair);
    // What cannot tip over cannot get through a wall that is holding it, so the two need not be swept.
    if (pair.other.wall && !bodies_[pair.own.body].turns)
        contact->SetEnabled(false);
    meetings_.push_back({pair.own.body, pair.other.wall.value_or(pair.other.body),
                         pair.other.wall.has_value(), pointOf({normal.x, normal.y})});
}

/// Only the change is taken, so what has not moved keeps its bits.
void Stepper::takeBack(std::size_t index) {
    Body& body = bodies_[index];
    const b2Body& made = *made_[index];
    const b2Vec2 move = made.GetPosition() - vectorOf(body.hull.centre - origin_);
    body.hull.centre = body.hull.centre + pointOf({move.x, move.y});
    body.velocity = pointOf({made.GetLinearVelocity().x, made.GetLinearVelocity().y});
    body.pushes.clear();
    if (!body.turns)
        return;
    const float turn = made.GetAngle() - (floatOf(body.degrees) * radiansPerDegree);
    body.degrees =
        withinHalfTurn(body.degrees + nearestFixed(std::remainder(turn / radiansPerDegree, 360.0F)));
    body.spin = nearestFixed(made.GetAngularVelocity() / radiansPerDegree);
}

void Stepper::keepPushes() {
    for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        const Pair pair = pairOf(*contact);
        for (int point = 0; contact->IsTouching() && point < contact->GetManifold()->pointCount; ++point)
            if (const Push push = pushAt(*contact, pair, point); push.apart > 0)
                bodies_[pair.own.body].pushes.push_back(push);
    }
}

std::vector<Meeting> Stepper::run() {
    world_.Step(tickSeconds, velocityRounds, positionRounds);
    for (std::size_t index = 0; index < bodies_.size(); ++index)
        takeBack(index);
    keepPushes();
    return std::move(meetings_);
}

} // namespace

std::vector<Meeting> step(std::span<Body> bodies) {
    [[maybe_unused]] static const bool primed = primeContacts();
    return bodies.empty() ? std::vector<Meeting>() : Stepper(bodies).run();
}

} // namespace understudy::physics
