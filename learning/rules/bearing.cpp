#include "learning/rules/bearing.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/snap.h"

#include <set>

namespace understudy {
namespace {

/// Further off than this, a thing is not what a bent drag is getting away from.
constexpr int alarmHops = 8;
/// A drag of fewer hops is a sidestep, whatever it happens to near or to leave.
constexpr int longDrag = 4;

int straightHops(Cell offset) { return std::abs(offset.x) + std::abs(offset.y); }

/// It twists both ways or doubles back, gets nowhere much, and is neither a ring nor a way there and back.
bool isScribble(const Path& path) {
    int lefts = 0;
    int rights = 0;
    int hairpins = 0;
    int revisits = 0;
    std::set<Cell> seen{Cell{}};
    Cell at;
    Cell last = path.front();
    for (const Cell hop : path) {
        lefts += dot(turnedLeft(last), hop) > 0 ? 1 : 0;
        rights += dot(turnedRight(last), hop) > 0 ? 1 : 0;
        hairpins += dot(last, hop) < 0 ? 1 : 0;
        last = hop;
        at = at + hop;
        revisits += seen.insert(at).second ? 0 : 1;
    }
    const bool retraces =
        std::equal(path.begin(), path.end(), path.rbegin(), [](Cell a, Cell b) { return a == -b; });
    if (lefts + rights < 3 || (at.isZero() && (revisits == 1 || retraces)))
        return false;
    return (hairpins >= 2 || std::min(lefts, rights) >= 2) &&
           (revisits > 0 || 3 * straightHops(at) < std::ssize(path));
}

std::vector<Thing> landmarksFor(const Trace& trace, const World& world, const Rulebook& rules) {
    std::vector<Thing> landmarks;
    for (KindId kind{}; numberOf(kind) < rules.game().kinds.size(); kind = idAfter(kind)) {
        const Group kin = rules.game().kinOf(kind);
        const bool isAlike = rules.covers(kin, trace.before.kind) || rules.covers(kin, trace.after.kind);
        if (!isAlike && !rules.kind(kind).backdrop &&
            (rules.traits(kind).steered || world.hasExactly(1, kind)))
            std::ranges::copy(world.thingsOf(kind), std::back_inserter(landmarks));
    }
    return landmarks;
}

/// It has just turned into something else, or has been chasing.
bool hasCauseToFlee(const Trace& trace, const World& world) {
    const std::optional<Object> object = world.find(trace.before);
    return trace.after.kind != trace.after.formerKind || (object && object->drive.quarry != Group{});
}

/// Of those that the line from `start` points at, the player's or else the nearest to it.
Thing sightedFrom(Point start, Point way, std::vector<Thing> landmarks, const Rulebook& rules) {
    const auto miss = [&](const Thing& thing) { return degreesBetween(thing.centre() - start, way); };
    std::erase_if(landmarks, [&](const Thing& thing) {
        return lengthOf(thing.centre() - start) < 2 * fixedOne || miss(thing) > sightDegrees;
    });
    return landmarks.empty() ? Thing{} : std::ranges::min(landmarks, {}, [&](const Thing& thing) {
        return std::pair(!rules.traits(thing.kind).steered, miss(thing));
    });
}

} // namespace

Bearing bearingOf(const Trace::Stroke& stroke, const Trace& trace, const Sketch& sketch,
                  const Rulebook& rules) {
    const std::vector<Thing> landmarks = landmarksFor(trace, sketch.shown(), rules);
    Bearing bearing{.isScribble = !stroke.path.empty() && isScribble(stroke.path)};
    if (landmarks.empty() || endOf(stroke.path).isZero() || bearing.isScribble)
        return bearing;

    const Area from{stroke.from, trace.after.size};
    const Area to = from.moved(endOf(stroke.path));
    const auto before = [&](const Thing& thing) { return hopsBetween(from, thing.area()); };
    const auto after = [&](const Thing& thing) { return hopsBetween(to, thing.area()); };
    const auto isSteered = [&](const Thing& thing) { return rules.traits(thing.kind).steered; };
    const bool isBent = stroke.direction.isZero();
    const auto hops = static_cast<int>(stroke.path.size());

    const Thing goal = std::ranges::min(
        landmarks, {}, [&](const Thing& thing) { return std::pair(after(thing), !isSteered(thing)); });
    if (const int gain = before(goal) - after(goal); gain > 0) {
        bearing.nears = goal;
        // A shot, or a ball, is sent straight at things too.
        const bool landsOn =
            after(goal) <= (gain >= longDrag ? 1 : 0) && !rules.kind(goal.kind).solid && !trace.added;
        const bool closesIn =
            after(goal) <= 1 || (2 * gain >= before(goal) && 2 * gain > hops && isSteered(goal));
        bearing.homes = gain >= 2 && (isBent ? closesIn : landsOn);
    }

    const Thing danger = std::ranges::min(
        landmarks, {}, [&](const Thing& thing) { return std::pair(!isSteered(thing), before(thing)); });
    if (const int gain = after(danger) - before(danger); 2 * gain > hops) {
        bearing.leaves = danger;
        const bool isThreat = isSteered(danger) || landmarks.size() == 1;
        bearing.flees = isThreat && !trace.added &&
                        (hasCauseToFlee(trace, sketch.asked()) ||
                         (isBent && before(danger) <= alarmHops && gain >= std::max(hops, longDrag)));
    }
    return bearing;
}

Bearing freeBearingOf(const FreeDrag& drag, const Trace::Stroke& stroke, const Trace& trace,
                      const Sketch& sketch, const Rulebook& rules) {
    using enum Curve::Family;
    Trace::Stroke meant = stroke;
    meant.direction = drag.is(Line) ? nearestWay(drag.roughWay) : Cell{};
    Bearing bearing = bearingOf(meant, trace, sketch, rules);
    // A shape that has a name was drawn for its own sake.
    if (drag.isClosed() || !(drag.is(Line) || drag.is(Corners) || drag.is(Spline)))
        bearing.homes = bearing.flees = bearing.isScribble = false;
    if (!bearing.leaves.exists() ||
        !(rules.traits(bearing.leaves.kind).steered || hasCauseToFlee(trace, sketch.asked())))
        bearing.flees = false;
    if (!drag.is(Line))
        return bearing;

    const Point start = stroke.start + (trace.after.centre() - trace.after.position);
    bearing.sights = sightedFrom(start, drag.roughWay, landmarksFor(trace, sketch.shown(), rules), rules);
    if (!bearing.sights.exists() || fixedWayOf(drag.roughWay).slant == 0)
        return bearing;
    // A ball is served toward a paddle without being aimed at it.
    const bool isTarget = trace.added || !rules.kind(bearing.sights.kind).solid;
    const bool reaches = realOf(lengthOf(bearing.sights.centre() - start)) <= drag.simplest().length + 1;
    bearing.aims = isTarget && (rules.traits(bearing.sights.kind).steered || reaches);
    return bearing;
}

} // namespace understudy
