#include "core/engine/motion/grazes.h"

#include "core/engine/consequences.h"
#include "core/engine/links.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

const Flight* flightOf(const Thing& thing, const Scene& scene) {
    const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
    return slot && scene.world().awake[*slot].drive.flight ? &*scene.world().awake[*slot].drive.flight
                                                           : nullptr;
}

bool areFarApart(const Sweep& a, const Sweep& b) {
    const Point apart = b.to.centre - a.to.centre;
    const Point move = a.move() - b.move();
    const Point reach = a.to.reach() + b.to.reach();
    const bool turned = a.from.axis != a.to.axis || b.from.axis != b.to.axis;
    return !turned &&
           (std::abs(apart.x) > reach.x + std::abs(move.x) || std::abs(apart.y) > reach.y + std::abs(move.y));
}

/// A player who comes down on the upper half of something means to land on it, even if its side is met first.
bool landsOn(const Thing& upper, const Hull& hull, const Hull& lower, const Scene& scene) {
    const Flight* flight = scene.rules().kind(upper.kind).falls() ? flightOf(upper, scene) : nullptr;
    return flight != nullptr && flight->airTicks > 0 && flight->velocity.y > 0 &&
           hull.centre.y + hull.reach().y < lower.centre.y;
}

/// What was let through, or is about to bounce off a solid mover, has had its question.
bool hasBeenAsked(const Thing& mover, const Thing& other, const Scene& scene) {
    const Flight* flight = flightOf(mover, scene);
    return (flight != nullptr && contains(flight->passing, other.id)) ||
           isAboutToBlock(mover, other, scene.rules()) || isAboutToBlock(other, mover, scene.rules());
}

void raiseSweptTouch(Referee& referee, const Thing& mover, const Thing& other, Point course, Point normal) {
    const Scene& scene = referee.scene();
    if (areSheltered(mover, other, scene))
        return;
    const bool quiet = scene.rules().kind(mover.kind).backdrop || scene.rules().kind(other.kind).backdrop ||
                       hasBeenAsked(mover, other, scene);
    const bool byBody = isBody(mover, scene.rules()) || isBody(other, scene.rules());
    const Cell side = byBody ? nearestSide(normal) : nearestWay(normal);
    referee.raise({.cause = Cause::Touch,
                   .mover = mover,
                   .other = other,
                   .direction = nearestWay(course),
                   .side = side,
                   .allSides = side,
                   .course = course,
                   .normal = normal},
                  quiet ? Asks::No : Asks::Yes);
}

} // namespace

void noteGraze(std::vector<Graze>& grazes, const Thing& mover, const Sweep& own, const Thing& other,
               const Sweep& others, const Scene& scene) {
    if (areFarApart(own, others))
        return;
    const Gap after = gapOf(own.to, others.to);
    const bool overlaps = after.width < -skin;
    if (overlap(own.from, others.from)) {
        if (!overlaps)
            grazes.push_back({other, std::nullopt, true});
        return;
    }
    const Point move = own.move() - others.move();
    if (!overlaps && along(move, after.normal) >= 0)
        return;
    const std::optional<Impact> swept = impactOf(own.from, move, others.from);
    if (!overlaps && !swept)
        return;
    Impact touch = swept.value_or(Impact{fixedOne, after.normal});
    if (landsOn(mover, own.from, others.from, scene))
        touch.normal = {0, fixedOne};
    else if (landsOn(other, others.from, own.from, scene))
        touch.normal = {0, -fixedOne};
    grazes.push_back({other, touch, !overlaps});
}

void raiseGrazes(Referee& referee, const Thing& mover, Point course, std::vector<Graze> grazes) {
    const Scene& scene = referee.scene();
    const auto when = [&](const Graze& graze) {
        return std::pair(scene.rules().kind(graze.other.kind).backdrop,
                         graze.touch ? graze.touch->share : fixedOne);
    };
    std::sort(grazes.begin(), grazes.end(), [&](const Graze& a, const Graze& b) {
        return when(a) != when(b) ? when(a) < when(b) : comesBefore(a.other, b.other);
    });
    const auto stillThere = [&](const Thing& seen) -> std::optional<Thing> {
        const Thing* thing = scene.find(seen);
        return thing != nullptr && thing->position == seen.position ? std::optional(*thing) : std::nullopt;
    };
    for (const Graze& graze : grazes) {
        const std::optional<Thing> own = stillThere(mover);
        const std::optional<Thing> other = stillThere(graze.other);
        if (own && other && graze.touch)
            raiseSweptTouch(referee, *own, *other, course, graze.touch->normal);
    }
    for (const Graze& graze : grazes)
        if (graze.parts)
            raiseSeparate(referee, mover, graze.other);
}

void prunePassing(Object& object, std::span<const Thing> near, const Rulebook& rules) {
    constexpr Fixed beside = fixedOne / 32;
    if (object.drive.flight->passing.empty())
        return;
    const Hull hull = hullOf(object, rules);
    std::erase_if(object.drive.flight.edit().passing, [&](ObjectId id) {
        return !anyOf(near, [&](const Thing& other) {
            return other.id == id && gapOf(hull, hullOf(other, rules)).width < beside;
        });
    });
}

} // namespace understudy
