#pragma once

#include "core/engine/scene.h"
#include "core/model/fixed.h"

// How bodies fall, stand and jump. Speeds are in cells a second.
namespace understudy {

/// In cells a second, each second.
constexpr Fixed gravity = fixedOf(40);
constexpr Fixed topFall = fixedOf(40);
/// Box2D moves nothing more than two cells in a step.
constexpr Fixed topBodySpeed = fixedOf(100);
/// How far above or into a floor a thing can be, and still stand on it.
constexpr Fixed sinkage = fixedOne / 16;
/// For so many ticks after leaving a ledge, and before landing, a jump still counts.
constexpr int graceTicks = 6;

/// Whether what lies that way from a body is something to stand on: no steeper than 50 degrees.
constexpr bool isFloor(Point normal) { return normal.y > fixedOne * 64 / 100; }

constexpr Fixed gravityOn(const Kind& kind) { return gravity * std::min(kind.stuff.weight, 100) / 100; }

/// The speed upward with which it goes just so high. One that floats is sent off at its own speed.
Fixed riseFor(Fixed height, const Kind& kind);

/// Its kind's speed, at its pace.
inline Fixed topSpeedOf(const Object& object, const Scene& scene) {
    return fixedOfThousandths(scene.rules().speedOf(object, scene.world()));
}

/// Makes the jump if the body has the footing for it, and otherwise remembers it for a moment.
void attemptJump(Object& body, const Jump& jump, const Scene& scene);

/// Call before each step. It makes a jump that was asked for just before landing, and cuts one short whose
/// key has come up.
void tendJumps(Object& body, const Scene& scene);

} // namespace understudy
