#include "learning/playtest/challenge.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/playtest/pointings.h"

namespace understudy::bots {
namespace {

/// The ticks between choices, where no hop sets the pace.
constexpr int beatTicks = 6;

/// Every way to hold at most one key for each axis and one other.
std::vector<KeySet> gripsOf(const Repertoire& repertoire) {
    std::array<std::vector<Key>, 3> fingers;
    for (const Key key : repertoire.keys) {
        const Cell way = wayOf(key);
        if (repertoire.toHold.has(key))
            fingers.at(way.isZero() ? 2 : static_cast<std::size_t>(std::abs(way.y))).push_back(key);
    }
    std::vector<KeySet> grips{{}};
    for (const std::vector<Key>& finger : fingers)
        for (std::size_t grip = 0, count = grips.size(); grip < count; ++grip)
            for (const Key key : finger)
                grips.push_back(grips[grip].with({key}));
    return grips;
}

/// Waiting comes first.
std::vector<Act> keyActsOf(const Repertoire& repertoire) {
    std::vector<Act> acts;
    for (const KeySet grip : gripsOf(repertoire)) {
        acts.push_back({.held = grip});
        for (const Key key : repertoire.keys)
            if (!repertoire.toHold.has(key))
                acts.push_back({.held = grip, .tapped = {key}});
    }
    return acts;
}

} // namespace

Challenge::Challenge(Rulebook rules, World start)
    : rules_(std::move(rules)), start_(std::move(start)), repertoire_(rules_), searchKey_(rules_),
      keyActs_(keyActsOf(repertoire_)) {}

Challenge::Challenge(const Rulebook& rules, const Shared<Board>& board)
    : Challenge(rules, World::begin(board, rules.game().kinds, rules.game().counters, proofSeed)) {}

void Challenge::listActs(const World& world, std::vector<Act>& acts) const {
    const bool mayWait = ticksToStillness(world, rules_) != 0;
    acts.assign(keyActs_.begin() + (mayWait ? 0 : 1), keyActs_.end());
    listClicks(world, acts);
    if (repertoire_.points)
        listPointings(world, rules_, acts);
}

void Challenge::listClicks(const World& world, std::vector<Act>& acts) const {
    for (const KindId kind : repertoire_.clickable)
        for (const Thing& thing : world.thingsOf(kind))
            acts.push_back({.click = thing.cell()});
}

int Challenge::ticksToNextChoice(const World& world) const {
    if (const std::optional<int> still = ticksToStillness(world, rules_))
        return *still;
    const Object* awake =
        findIf(world.awake, [&](const Object& object) { return contains(repertoire_.players, object.kind); });
    if (awake != nullptr && awake->drive.hopWait > 0)
        return std::max(0, ticksToNextHop(*awake, world, rules_) - 1);
    if (repertoire_.players.empty())
        return beatTicks - 1;
    const Kind& kind = rules_.kind(awake ? awake->kind : repertoire_.players.front());
    if (kind.milliCellsPerSecond == 0 || (kind.motion != Motion::Grid && repertoire_.points))
        return beatTicks - 1;
    // A quick thing must still be able to stop at a gap of its own width.
    if (kind.motion != Motion::Grid)
        return std::clamp(kind.size.width * hopTime * 4 / 5 / kind.milliCellsPerSecond, 2, beatTicks) - 1;
    // It stands still for as long as a hop would have taken.
    return std::clamp(hopTime / kind.milliCellsPerSecond, 1, ticksPerSecond) - 1;
}

int Challenge::play(World& world, const Act& act, Onlooker* onlooker) const {
    static const Input none;
    const Stretch first = fastForward(world, rules_, inputFor(act, KeySet::of(world)), 1, onlooker);
    const Stretch rest = first.runaway == RuleId::None
                             ? fastForward(world, rules_, none, ticksToNextChoice(world), onlooker)
                             : Stretch{.runaway = first.runaway};
    if (rest.runaway != RuleId::None)
        world.standing = Standing::Lost;
    return first.ticks + rest.ticks;
}

} // namespace understudy::bots
