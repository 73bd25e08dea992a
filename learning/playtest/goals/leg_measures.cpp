#include "learning/playtest/goals/leg_measures.h"

#include "core/model/lists.h"

namespace understudy::bots {
namespace {

/// Every pair is measured among no more than this many of each side.
constexpr std::size_t mostPaired = 64;

std::vector<Area> areasOfKinds(std::span<const KindId> kinds, const World& world) {
    std::vector<Area> areas;
    forEachOfKinds(kinds, world, [&](const Thing& thing) { areas.push_back(thing.area()); });
    return areas;
}

bool isUnderAnyOf(std::span<const KindId> kinds, const Thing& thing, const World& world) {
    const auto covers = [&](const Thing& over) {
        return over.id != thing.id && contains(kinds, over.kind) && over.area().overlaps(thing.area());
    };
    return anyOf(world.resting.at(thing.cell()), covers) || anyOf(world.awake, covers);
}

/// It is 0 if either side has none.
int fewestHops(std::span<const Area> from, std::span<const Area> to) {
    std::optional<int> least;
    for (const Area& a : from.first(std::min(from.size(), mostPaired)))
        for (const Area& b : to)
            least = std::min(hopsBetween(a, b), least.value_or(hopsBetween(a, b)));
    return least.value_or(0);
}

int countsLeftOf(const Leg& leg, const World& world, const Game& game) {
    const std::int64_t apart = std::int64_t{leg.goal.value} - world.count(game.counters, leg.goal.counter);
    const std::int64_t left = leg.goal.value > game.counter(leg.goal.counter).start ? apart : -apart;
    constexpr std::int64_t most = 1'000'000;
    return static_cast<int>(std::clamp<std::int64_t>((left + leg.stride - 1) / leg.stride, 0, most));
}

/// Each target that is bare needs one of the movers that are not yet on any.
int hopsToCover(const Leg& leg, const World& world, const std::optional<Thing>& player) {
    std::vector<Area> spare;
    forEachOfKinds(leg.movers, world, [&](const Thing& thing) {
        if (!isUnderAnyOf(leg.targets, thing, world))
            spare.push_back(thing.area());
    });
    int hops = player ? fewestHops(std::array{player->area()}, spare) : 0;
    for (const Thing& target : targetsOf(leg, world))
        hops += fewestHops(spare, std::array{target.area()});
    return hops;
}

} // namespace

int tasksLeftOf(const Leg& leg, const World& world, const Rulebook& rules) {
    if (anyOf(leg.makes, [&](KindId kind) { return !world.hasExactly(0, kind); }))
        return 0;
    int tasks = 0;
    if (leg.goal.sort == Goal::Sort::Clear)
        forEachOfKinds(leg.subjects, world, [&](const Thing&) { ++tasks; });
    else if (leg.goal.sort == Goal::Sort::Count)
        tasks = countsLeftOf(leg, world, rules.game());
    else if (leg.goal.sort == Goal::Sort::Cover)
        tasks = static_cast<int>(targetsOf(leg, world).size());
    else if (leg.goal.sort == Goal::Sort::Last)
        tasks = static_cast<int>(std::max<std::int64_t>(0, leg.goal.value - world.tick) / ticksPerSecond);
    else
        tasks = leg.makes.empty() ? 0 : 1;
    return tasks;
}

std::vector<Thing> targetsOf(const Leg& leg, const World& world) {
    std::vector<Thing> targets;
    forEachOfKinds(leg.targets, world, [&](const Thing& thing) {
        if (leg.goal.sort != Goal::Sort::Cover || !isUnderAnyOf(leg.movers, thing, world))
            targets.push_back(thing);
    });
    return targets;
}

bool endsAtPlace(const Leg& leg) { return leg.goal.sort >= Goal::Sort::Leave; }

std::vector<Area> placesOf(const Leg& leg, Area board) {
    const auto row = [&](int y) { return Area{{0, y}, {board.size.width, 1}}; };
    const auto column = [&](int x) { return Area{{x, 0}, {1, board.size.height}}; };
    switch (leg.goal.sort) {
    case Goal::Sort::Leave:
        return {row(0), row(board.bottom() - 1), column(0), column(board.right() - 1)};
    case Goal::Sort::Row:
        return {row(leg.goal.value)};
    case Goal::Sort::Column:
        return {column(leg.goal.value)};
    default:
        return {};
    }
}

int hopsLeftOf(const Leg& leg, const World& world, const std::optional<Thing>& player) {
    if (leg.goal.sort == Goal::Sort::Cover)
        return hopsToCover(leg, world, player);
    const std::vector<Area> movers = areasOfKinds(leg.movers, world);
    const int own =
        fewestHops(movers, endsAtPlace(leg) ? placesOf(leg, world.area()) : areasOfKinds(leg.targets, world));
    const auto movesAlone = [&](const Object& object) {
        return contains(leg.movers, object.kind) && (object.drive.movesByItself() || object.drive.flight);
    };
    if (!player || anyOf(world.awake, movesAlone))
        return own;
    // What waits to be pushed is further from its goal than from the player, hop for hop.
    return (2 * own) + fewestHops(std::array{player->area()}, movers);
}

} // namespace understudy::bots
