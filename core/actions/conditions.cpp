#include "core/actions/conditions.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// Off the board there is nothing.
template <typename Wanted> bool anyAt(const Thing& thing, Cell offset, const Scene& scene, Wanted wanted) {
    bool found = false;
    const auto look = [&](const Thing& there) {
        found = found || (there.id != thing.id && wanted(there.kind));
    };
    if (offset.isZero() && thing.exists())
        forEachOverlapping(thing, scene, look);
    else
        scene.forEachIn(thing.area().moved(offset), look);
    return found;
}

Cell offsetOf(const Test& test, const Thing& thing, const Moment& moment) {
    const Event& event = moment.event;
    if (!test.turns)
        return test.cell;
    // What has weight turns round without turning over.
    if (thing.exists() && moment.scene.rules().kind(thing.kind).falls())
        return {thing.facing.x < 0 ? -test.cell.x : test.cell.x, test.cell.y};
    return turnedTo(event.direction.isZero() ? thing.facing : event.direction, test.cell);
}

int measureOf(const Thing& thing, const Test& test, const Moment& moment) {
    const Scene& scene = moment.scene;
    const auto isWanted = [&](KindId kind) { return countsAs(test.group, kind, scene.rules()); };
    const auto isSolid = [&](KindId kind) { return scene.rules().kind(kind).solid; };
    switch (test.of) {
    case Test::Of::Kind:
        return static_cast<int>(isWanted(thing.kind));
    case Test::Of::Facing:
        return static_cast<int>(turnedTo(thing.facing, {1, 0}) == test.cell);
    case Test::Of::Beside:
        return static_cast<int>(anyAt(thing, offsetOf(test, thing, moment), scene, isWanted));
    case Test::Of::Solid:
        return static_cast<int>(anyAt(thing, offsetOf(test, thing, moment), scene, isSolid));
    case Test::Of::Neighbours:
        return static_cast<int>(std::count_if(eightWays.begin(), eightWays.end(), [&](Cell way) {
            return !(test.sidesOnly && way.isDiagonal()) && anyAt(thing, way, scene, isWanted);
        }));
    case Test::Of::Grounded:
        return static_cast<int>(isGrounded(thing, scene));
    case Test::Of::Row:
        return thing.cell().y;
    case Test::Of::Column:
        return thing.cell().x;
    default:
        return scene.count(test.counter, thing);
    }
}

} // namespace

std::optional<Thing> thingFor(const Role& role, const Moment& moment) {
    const Event& event = moment.event;
    if (moment.standIn)
        return *moment.standIn;
    if (role.who == Role::Who::Mover && !event.mover.exists())
        return event.cause == Cause::Pattern ? std::optional(Thing{.position = Point::of(event.cell)})
                                             : std::nullopt;
    if (role.who == Role::Who::Mover)
        return event.mover;
    if (role.who == Role::Who::Other)
        return event.other.exists() ? std::optional(event.other) : std::nullopt;
    const Thing first = moment.scene.first(role.group);
    return first.exists() ? std::optional(first) : std::nullopt;
}

std::optional<int> measure(const Test& test, const Moment& moment) {
    if (test.of == Test::Of::SideHit)
        return static_cast<int>(dot(moment.event.side, test.cell) > 0);
    if (test.of == Test::Of::Left)
        return static_cast<int>(moment.scene.countOf(test.group));
    if (test.of == Test::Of::Counter && test.about.who == Role::Who::Game)
        return moment.scene.count(test.counter, {});
    const std::optional<Thing> thing = thingFor(test.about, moment);
    return thing ? std::optional(measureOf(*thing, test, moment)) : std::nullopt;
}

bool passes(const Test& test, std::optional<int> measured) {
    if (!measured)
        return test.negated;
    if (test.of == Test::Of::Neighbours)
        return (((static_cast<unsigned>(test.value) >> static_cast<unsigned>(*measured)) & 1U) != 0) !=
               test.negated;
    if (!test.comparesNumber())
        return (*measured != 0) != test.negated;
    return (test.exactly ? *measured == test.value : *measured >= test.value) != test.negated;
}

const Case* caseFor(const Rule& rule, const Moment& moment) {
    return findIf(rule.cases, [&](const Case& branch) {
        return allOf(branch.condition, [&](const Test& test) { return holds(test, moment); });
    });
}

} // namespace understudy
