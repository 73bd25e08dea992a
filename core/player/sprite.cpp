#include "core/player/sprite.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"

#include <cmath>

namespace understudy {
namespace {

/// A picture that points leftward is mirrored, as on the grid, so that nothing is ever upside down.
void turnToBearing(Sprite& sprite, const Thing& thing) {
    const Fixed degrees = withinHalfTurn(degreesOf(Point::of(thing.facing)) + thing.slant);
    const bool mirrored = std::abs(degrees) > fixedOf(90);
    sprite.facing = {mirrored ? -1 : 1, 0};
    sprite.slant = realOf(mirrored ? withinHalfTurn(degrees + fixedOf(180)) : degrees);
}

/// An object is on its new cell from the moment that it hops; its picture catches up during the wait.
Spot lagOfHop(const Object& hopper, const World& world, const Rulebook& rules, double glide) {
    const double wait = hopper.drive.hopWait - (glide * rules.speedOf(hopper, world));
    const double behind = std::clamp(wait / hopTime, 0.0, 1.0);
    return {behind * hopper.drive.hop.x, behind * hopper.drive.hop.y};
}

/// Off the grid the picture is up to a tick behind, on the way that the object has just come.
Spot lagOfFlight(const Object& object, double glide) {
    const Spot moved = object.drive.flight ? spotOf(object.drive.flight->moved) : Spot{};
    return {(1 - glide) * moved.x, (1 - glide) * moved.y};
}

void holdBack(Sprite& sprite, Spot lag) { sprite.at = {sprite.at.x - lag.x, sprite.at.y - lag.y}; }

} // namespace

Pose poseOf(const Kind& kind, Cell facing) {
    // Nobody wants to read in a mirror.
    if (!kind.turns || kind.isWords())
        return Pose::Right;
    if (facing.x != 0 || facing.y == 0)
        return facing.x < 0 ? Pose::Left : Pose::Right;
    return facing.y < 0 ? Pose::Up : Pose::Down;
}

double shownSlantOf(const Sprite& sprite, const Kind& kind) {
    return sprite.span == 0 && kind.isWords() && !kind.isTurnedByPhysics() ? 0 : sprite.slant;
}

std::size_t frameAtTick(const Artwork& artwork, std::int64_t tick) {
    return static_cast<std::size_t>(tick * artwork.framesPerSecond / ticksPerSecond %
                                    std::ssize(artwork.frames));
}

Sprite spriteOf(const Thing& thing, const Kind& kind) {
    Sprite sprite{thing.id, thing.kind, spotOf(thing.position), thing.size, thing.facing};
    if (thing.isPiece() || kind.isTurnedByPhysics()) {
        sprite.facing = {thing.facing.x < 0 ? -1 : 1, 0};
        sprite.slant = realOf(thing.slant);
        sprite.span = static_cast<double>(thing.span) / milliCellsPerCell;
    } else if (kind.motion != Motion::Grid && kind.turns) {
        turnToBearing(sprite, thing);
    }
    return sprite;
}

Sprite spriteAt(const Object& object, const World& world, const Rulebook& rules,
                std::optional<double> glide) {
    const Kind& kind = rules.kind(object.kind);
    Sprite sprite = spriteOf(object, kind);
    if (!glide)
        return sprite;
    const auto carries = [&](const Object& other) { return other.id == object.drive.leader; };
    const Object* carrier = object.drive.rides() ? findIf(world.awake, carries) : nullptr;
    const bool ridesHopper = carrier != nullptr && !isOffGrid(*carrier, rules);
    if (!isOffGrid(object, rules))
        holdBack(sprite, lagOfHop(object, world, rules, *glide));
    else if (!ridesHopper)
        holdBack(sprite, lagOfFlight(object, *glide));
    if (ridesHopper)
        holdBack(sprite, lagOfHop(*carrier, world, rules, *glide));
    if (kind.isTurnedByPhysics() && object.drive.flight)
        sprite.slant -= (1 - *glide) * realOf(object.drive.flight->spin) / ticksPerSecond;
    return sprite;
}

int pictureOverhang(const Rulebook& rules) {
    if (!rules.hasOffGrid())
        return 0;
    int most = rules.overhang();
    for (const Kind& kind : rules.game().kinds)
        if (kind.motion != Motion::Grid && (kind.turns || kind.isTurnedByPhysics())) {
            const auto [width, height] = kind.size;
            // The one is for the half cell by which its area may be off to either side.
            const double beyond = (std::hypot(width, height) - std::min(width, height) + 1) / 2;
            most = std::max(most, static_cast<int>(std::ceil(beyond)));
        }
    return most;
}

} // namespace understudy
