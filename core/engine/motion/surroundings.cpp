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
    // What rests is seldom as far out of its cells as what hops can be.
    const auto restingCells = [&](Fixed within) {
        return hull.cells({}, within + fixedOf(rules.overhang()) - (fixedOne / 4));
    };
    const bool isKnown =
        around.reach > 0 && around.cells == cells && restingCells(around.reach) == restingCells(reach);
    around.reach = reach;
    if (isKnown)
        return;
    constexpr std::size_t usual = 16;
    around.cells = cells;
    around.things.clear();
    around.things.reserve(usual);
    const auto take = [&](const Thing& other) {
        if (other.id != body.id &&
            (other.area().overlaps(cells) || isOffGrid(other, rules) || rules.traits(other.kind).mobile))
            around.things.push_back(other);
    };
    scene.world().resting.forEachIn(restingCells(reach), take);
    scene.forEachAwakeIn(cells.grown(rules.overhang()),
                         [&](Scene::Slot slot) { take(scene.world().awake[slot].thing()); });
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
