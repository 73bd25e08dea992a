#pragma once

#include "core/physics/step.h"

#include <box2d/box2d.h>

// Our shapes as Box2D's.
namespace understudy::physics {

inline float floatOf(Fixed fixed) { return static_cast<float>(fixed) / fixedOne; }
inline b2Vec2 vectorOf(Point point) { return {floatOf(point.x), floatOf(point.y)}; }

/// These give `fixture` each of the shapes in turn, and add it to `owner`.
void addOutline(const Body& body, b2Body& owner, b2FixtureDef fixture);
void addOutline(const Wall& wall, Point origin, b2Body& owner, b2FixtureDef fixture);

/// Evenly spread through its hull.
b2MassData massOf(const Body& body);

} // namespace understudy::physics
