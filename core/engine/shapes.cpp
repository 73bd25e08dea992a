#include "core/engine/shapes.h"

#include "core/engine/gravity.h"
#include "core/model/lists.h"

namespace understudy {

Hull hullOf(const Thing& thing, const Rulebook& rules) {
    if (thing.isPiece())
        return {thing.centre(), {fixedOfThousandths(thing.span) / 2, 0}, inkRadius, unitAt(thing.slant)};
    const Kind& kind = rules.kind(thing.kind);
    Hull hull{thing.centre(), thing.centre() - thing.position};
    if (kind.motion == Motion::Grid)
        return hull;
    // One that was placed before its kind grew may be smaller than the trim expects.
    const auto trimmed = [](Fixed half, int trim) {
        return std::max(half - (fixedOfThousandths(trim) / 2), fixedOne / 20);
    };
    hull.half = {trimmed(hull.half.x, kind.trim.x), trimmed(hull.half.y, kind.trim.y)};
    if (kind.shape == Shape::Round)
        return {hull.centre, {}, std::min(hull.half.x, hull.half.y)};
    if (kind.isTurnedByPhysics() && thing.slant != 0)
        hull.axis = unitAt(thing.slant);
    return hull;
}

bool collide(const Thing& a, const Thing& b, const Rulebook& rules) {
    return rules.hasBodies() &&
           ((isBody(a, rules) && rules.kind(b.kind).solid) || (isBody(b, rules) && rules.kind(a.kind).solid));
}

bool shoves(const Thing& mover, const Thing& other, const Rulebook& rules) {
    constexpr int fastest = 30 * milliCellsPerCell;
    return collide(mover, other, rules) && rules.kind(mover.kind).milliCellsPerSecond <= fastest &&
           rules.match({Cause::Blocked, mover, other}).rule == nullptr;
}

bool stops(const Thing& other, const Hull& mover, const Rulebook& rules) {
    const Kind& kind = rules.kind(other.kind);
    if (!kind.solid || !kind.oneWay)
        return kind.solid;
    const Hull hull = hullOf(other, rules);
    if (other.isPiece())
        return gapOf(mover, hull).normal.y > 0 && gapOf(mover, hull).width > -sinkage;
    return mover.centre.y + mover.reach().y <= hull.centre.y - hull.reach().y + sinkage;
}

void turnToFace(Thing& thing, Point direction, const Rulebook& rules) {
    if (thing.isPiece() || direction.isZero())
        return;
    const Kind& kind = rules.kind(thing.kind);
    if (kind.motion == Motion::Grid || kind.isTurnedByPhysics())
        thing.facing = nearestWay(direction);
    else
        thing.faceAlong(direction);
}

bool isGrounded(const Thing& thing, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
    const Boxed<Flight> none;
    const Boxed<Flight>& flight = slot ? scene.world().awake[*slot].drive.flight : none;
    if (flight && isBody(thing, rules) &&
        (flight->airTicks == 0 || (flight->velocity.y < 0 && flight->underWay)))
        return flight->airTicks == 0;
    const Hull hull = hullOf(thing, rules);
    const Hull lower = hull.moved({0, sinkage});
    bool grounded = lower.centre.y + lower.reach().y > fixedOf(scene.world().area().bottom());
    forEachOverlapping(lower, scene, [&](const Thing& other) {
        grounded = grounded || (other.id != thing.id && stops(other, hull, rules) &&
                                !(flight && contains(flight->passing, other.id)) &&
                                isFloor(gapOf(hull, hullOf(other, rules)).normal));
    });
    return grounded;
}

Line cornersOf(const Line& stroke) {
    constexpr Fixed shortestLeg = fixedOne / 2;
    Line corners;
    for (const Point point : stroke)
        if (corners.empty() || lengthOf(point - corners.back()) >= shortestLeg)
            corners.push_back(point);
    // The last leg takes in what is left.
    if (corners.size() > 1)
        corners.pop_back();
    if (!stroke.empty())
        corners.push_back(stroke.back());
    return corners;
}

Fixed inkUsed(KindId kind, const World& world) {
    std::int64_t thousandths = 0;
    for (const Thing& thing : world.thingsOf(kind))
        thousandths += thing.span;
    return fixedOfThousandths(static_cast<int>(
        std::min<std::int64_t>(thousandths, std::int64_t{limits::inkCells} * milliCellsPerCell)));
}

} // namespace understudy
