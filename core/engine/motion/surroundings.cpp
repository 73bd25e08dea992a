#include "core/engine/motion/surroundings.h"

#include "core/engine/links.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// What is on the grid hops, but a rider must be carried as smoothly as the picture glides.
Fixture fixtureOf(const Thing& thing, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    const Hull whole = Hull::of(thing.area());
    Fixture fixture{thing, isOffGrid(thing, rules) ? hullOf(thing, rules) : whole};
    fixture.isBlock = fixture.hull.centre == whole.centre && fixture.hull.half == whole.half;
    const bool mayMove = rules.traits(thing.kind).mobile || rules.traits(thing.formerKind).mobile;
    const std::optional<Scene::Slot> slot = mayMove ? scene.slotOf(thing.id) : std::nullopt;
    if (!slot)
        return fixture;
    const Object& object = scene.world().awake[*slot];
    const Drive& drive = object.drive;
    if (!drive.hop.isZero()) {
        const auto shareOf = [](int wait) {
            return static_cast<Fixed>(std::int64_t{wait} * fixedOne / hopTime);
        };
        const int wait = std::max(drive.hopWait, 0);
        const int waitBefore = drive.hopWait + scene.rules().speedOf(object, scene.world());
        fixture.hull = fixture.hull.moved(scaled(Point::of(drive.hop), -shareOf(wait)));
        fixture.move = scaled(Point::of(drive.hop), shareOf(waitBefore - wait));
    } else if (drive.flight) {
        fixture.move = drive.flight->moved;
    }
    fixture.move = cappedAt(fixture.move, fixedOne);
    fixture.hull = fixture.hull.moved(-fixture.move);
    fixture.isBlock = fixture.isBlock && fixture.move.isZero();
    return fixture;
}

} // namespace

void survey(Surroundings& around, const Object& body, Fixed reach, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    const Hull hull = hullOf(body, rules);
    const Area cells = hull.cells({}, reach);
    const bool isKnown = around.reach > 0 && around.cells == cells;
    around.reach = reach;
    if (isKnown)
        return;
    constexpr std::size_t usual = 16;
    around.cells = cells;
    around.things.clear();
    around.things.reserve(usual);
    forEachNear(cells, scene, [&](const Thing& other) {
        if (other.id != body.id &&
            (rules.kind(other.kind).solid || isOffGrid(other, rules) || other.area().overlaps(cells)))
            around.things.push_back(other);
    });
    around.fixtures.clear();
    around.fixtures.reserve(around.things.size());
    for (const Thing& other : around.things) {
        if (!rules.kind(other.kind).solid || isBody(other, rules) ||
            contains(body.drive.flight->passing, other.id) || areLinked(body, other, scene))
            continue;
        const Fixture fixture = fixtureOf(other, scene);
        // Seen from the thing as it is now, the body was this much further on.
        if (!rules.kind(other.kind).oneWay ||
            stops(other, hull.moved(other.centre() - fixture.hull.centre), rules))
            around.fixtures.push_back(fixture);
    }
    // Which of them rest and which are awake must make no difference. The pieces of a line stay in its order.
    const auto precedes = [](const Fixture& a, const Fixture& b) {
        if (a.thing.isPiece() || b.thing.isPiece())
            return std::pair(a.thing.isPiece(), a.thing.id) < std::pair(b.thing.isPiece(), b.thing.id);
        return comesBefore(a.thing, b.thing);
    };
    if (!std::is_sorted(around.fixtures.begin(), around.fixtures.end(), precedes))
        std::sort(around.fixtures.begin(), around.fixtures.end(), precedes);
}

} // namespace understudy
