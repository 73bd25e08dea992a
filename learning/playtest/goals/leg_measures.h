#pragma once

#include "learning/playtest/goals/legs.h"

// How much of a leg is left in a world, without regard to what is in the way.
namespace understudy::bots {

/// Visits the things of these kinds, in no particular order.
template <typename Visit>
void forEachOfKinds(std::span<const KindId> kinds, const World& world, Visit visit) {
    for (const KindId kind : kinds) {
        for (const Object& object : world.awake)
            if (object.kind == kind)
                visit(object.thing());
        world.resting.anyOfKind(kind, [&](const Thing& thing) {
            visit(thing);
            return false;
        });
    }
}

/// The things still to be cleared, scored or covered, or the seconds still to last. A leg that ends on
/// getting somewhere has none.
int tasksLeftOf(const Leg& leg, const World& world, const Rulebook& rules);

/// Those that the leg is still about.
std::vector<Thing> targetsOf(const Leg& leg, const World& world);

/// Whether it ends at a row, a column, the edge or the like, and not at a thing.
bool endsAtPlace(const Leg& leg);

/// For such a leg, the parts of the board where it does.
std::vector<Area> placesOf(const Leg& leg, Area board);

/// For a leg that is not walked: the straight hops that its movers have to make, and that the player has to
/// make to get to them.
int hopsLeftOf(const Leg& leg, const World& world, const std::optional<Thing>& player);

} // namespace understudy::bots
