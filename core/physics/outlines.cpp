#include "core/physics/outlines.h"

namespace understudy::physics {
namespace {

/// Box2D keeps this far from a polygon or an edge. Taking it off each leaves things resting exactly side by
/// side.
constexpr float halo = b2_polygonRadius - (b2_linearSlop / 2);

void add(const b2Shape& shape, b2Body& owner, b2FixtureDef fixture) {
    fixture.shape = &shape;
    owner.CreateFixture(&fixture);
}

void addDisc(b2Vec2 centre, float radius, b2Body& owner, const b2FixtureDef& fixture) {
    b2CircleShape disc;
    disc.m_p = centre;
    disc.m_radius = radius;
    add(disc, owner, fixture);
}

/// Its slopes are too steep to stand on, or to be taken for a ceiling.
b2PolygonShape taperedBox(b2Vec2 half) {
    constexpr float clearance = 0.02F;
    constexpr float steepness = 3;
    half -= {std::min(clearance, half.x / 8), 0};
    const float in = std::min({0.1F, half.x / 4, half.y / (steepness + 1)});
    const float side = half.y - (steepness * in);
    const float crown = half.y - std::min(clearance, in);
    const std::array<b2Vec2, 8> corners{{{half.x, -side},
                                         {half.x, side},
                                         {half.x - in, half.y},
                                         {in - half.x, half.y},
                                         {-half.x, side},
                                         {-half.x, -side},
                                         {in - half.x, -crown},
                                         {half.x - in, -crown}}};
    // They are in order already, and `Set` would spend a twentieth of the tick on finding that out.
    b2PolygonShape shape;
    shape.m_count = static_cast<int>(corners.size());
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        shape.m_vertices[corner] = corners.at(corner);
        shape.m_normals[corner] = b2Cross(corners.at((corner + 1) % corners.size()) - corners.at(corner), 1);
        shape.m_normals[corner].Normalize();
    }
    return shape;
}

/// The wheels are as far apart as they can be, and the box is clear of the ground.
void addCart(b2Vec2 half, b2Body& owner, b2FixtureDef fixture) {
    const float wheel = std::min(half.x / 2, half.y * 0.7F);
    b2PolygonShape box;
    box.SetAsBox(half.x - (wheel / 2), half.y - (wheel / 2) - halo, {0, -wheel / 2}, 0);
    add(box, owner, fixture);
    for (const float side : {-1.0F, 1.0F}) {
        ++fixture.filter.groupIndex;
        addDisc({side * (half.x - wheel), half.y - wheel}, wheel, owner, fixture);
    }
}

} // namespace

void addOutline(const Body& body, b2Body& owner, b2FixtureDef fixture) {
    const b2Vec2 half = vectorOf(body.hull.half);
    if (body.shape == Shape::Round) {
        // A little small, so that it drops through a hole of its own size.
        addDisc({0, 0}, floatOf(body.hull.radius) - b2_linearSlop, owner, fixture);
    } else if (body.shape == Shape::Cart) {
        addCart(half, owner, fixture);
    } else if (body.tapers) {
        add(taperedBox(half - b2Vec2{halo, halo}), owner, fixture);
    } else {
        b2PolygonShape box;
        box.SetAsBox(half.x - halo, half.y - halo);
        add(box, owner, fixture);
    }
}

void addOutline(const Wall& wall, Point origin, b2Body& owner, b2FixtureDef fixture) {
    const auto at = [&](Point point) { return vectorOf(point - origin); };
    if (wall.from == wall.to) {
        addDisc(at(wall.from), floatOf(wall.radius), owner, fixture);
        return;
    }
    b2EdgeShape edge;
    if (wall.radius > 0) {
        edge.SetOneSided(at(wall.before), at(wall.from), at(wall.to), at(wall.after));
        edge.m_radius = floatOf(wall.radius) + b2_polygonRadius - halo;
    } else {
        const b2Vec2 onward = halo * vectorOf(unitOf(wall.to - wall.from));
        const b2Vec2 start = onward.Skew() + onward;
        const b2Vec2 end = onward.Skew() - onward;
        edge.SetOneSided(at(wall.before) + start, at(wall.from) + start, at(wall.to) + end,
                         at(wall.after) + end);
    }
    add(edge, owner, fixture);
}

b2MassData massOf(const Body& body) {
    // Box2D cannot hold up a thing on one that is far lighter.
    constexpr int lightest = 10;
    const b2Vec2 half = vectorOf(body.hull.half);
    const float radius = floatOf(body.hull.radius);
    const float area = (4 * half.x * half.y) + (b2_pi * radius * radius);
    const float mass = area * static_cast<float>(std::max(body.stuff.weight, lightest)) / 100;
    return {mass, {0, 0}, mass * ((half.LengthSquared() / 3) + (radius * radius / 2))};
}

} // namespace understudy::physics
