#pragma once

#include "core/engine/scene.h"
#include "core/model/hull.h"

// Where things are, exactly, whatever their motion.
namespace understudy {

/// Half the thickness of a drawn line.
constexpr Fixed inkRadius = fixedOne / 12;

inline bool isOffGrid(const Thing& thing, const Rulebook& rules) {
    return rules.hasOffGrid() && (thing.isPiece() || rules.kind(thing.kind).motion != Motion::Grid);
}
/// Whether physics moves it.
inline bool isBody(const Thing& thing, const Rulebook& rules) {
    return rules.kind(thing.kind).motion == Motion::Physical && !thing.isPiece();
}

Hull hullOf(const Thing& thing, const Rulebook& rules);
/// What counts for overlapping. A body sinks a little into what holds it, and that is not being inside.
inline Hull innerHullOf(const Thing& thing, const Rulebook& rules) {
    Hull hull = hullOf(thing, rules);
    hull.radius -= isBody(thing, rules) ? fixedOne / 32 : 0;
    return hull;
}
inline bool overlap(const Thing& a, const Thing& b, const Rulebook& rules) {
    return rules.hasOffGrid() ? overlap(innerHullOf(a, rules), innerHullOf(b, rules))
                              : a.area().overlaps(b.area());
}

/// Visits each thing that may be over the cells, and some that are only near them.
template <typename Visit> void forEachNear(Area cells, const Scene& scene, Visit visit) {
    scene.forEachIn(cells.grown(scene.rules().overhang()), visit);
}

template <typename Visit> void forEachOverlapping(const Hull& hull, const Scene& scene, Visit visit) {
    forEachNear(hull.cells(), scene, [&](const Thing& other) {
        if (overlap(hull, innerHullOf(other, scene.rules())))
            visit(other);
    });
}

/// Visits each thing that overlaps `thing`, which need not be on the board. That may include itself.
template <typename Visit> void forEachOverlapping(const Thing& thing, const Scene& scene, Visit visit) {
    if (scene.rules().hasOffGrid())
        forEachOverlapping(innerHullOf(thing, scene.rules()), scene, visit);
    else
        scene.forEachIn(thing.area(), visit);
}

/// Whether physics keeps the two apart, so that they never `touch`.
bool collide(const Thing& a, const Thing& b, const Rulebook& rules);

/// Whether a mover that is no body pushes a body out of its way. It runs into it instead if it has a rule for
/// that, or is too fast for physics to follow.
bool shoves(const Thing& mover, const Thing& other, const Rulebook& rules);

/// Whether something solid is in the way of a thing off the grid. A one-way thing is only if that is above
/// it.
bool stops(const Thing& other, const Hull& mover, const Rulebook& rules);

/// Turns it to face along `direction`, as far as its motion lets it.
void turnToFace(Thing& thing, Point direction, const Rulebook& rules);

/// Whether it stands on something solid, or on the bottom of the board.
bool isGrounded(const Thing& thing, const Scene& scene);

/// The corners of the line that is laid for a stroke: its points, without the hand's tremor.
Line cornersOf(const Line& stroke);

/// The length of all the drawn lines of a kind, in cells.
Fixed inkUsed(KindId kind, const World& world);

} // namespace understudy
