#include "learning/playtest/agents/gait.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

/// The way that the action first sends a thing, if that is always the same. Otherwise zero.
Cell firstWayOf(const Action& action) {
    if (!action.verb->movesIt() || action.verb->aspect == Aspect::Facing)
        return {};
    for (const Value& value : action.values) {
        if (const Way* way = std::get_if<Way>(&value))
            return way->from == Way::From::Fixed ? way->direction : Cell{};
        if (const auto* path = std::get_if<Shared<Path>>(&value))
            return (*path)->front();
    }
    return {};
}

bool dropsByItself(KindId kind, const Rulebook& rules) {
    const Rule* pattern = rules.forPattern(kind);
    const auto drops = [](const Action& action) { return firstWayOf(action) == Cell{0, 1}; };
    return rules.kind(kind).falls() || (pattern != nullptr && anyAction(*pattern, drops));
}

/// Whether the rule asks what the player is on, as one for climbing does.
bool needsAHold(const Rule& rule) {
    return anyOf(rule.cases, [](const Case& branch) {
        return anyOf(branch.condition, [](const Test& test) {
            return test.of == Test::Of::Beside && test.cell.isZero() && !test.negated;
        });
    });
}

} // namespace

Gait::Gait(const Rulebook& rules, const Repertoire& repertoire)
    : falls(anyOf(repertoire.players, [&](KindId kind) { return dropsByItself(kind, rules); })),
      toHold(repertoire.toHold) {
    const auto isAboutPlayer = [&](const Action& action) {
        return action.role.who == Role::Who::All &&
               anyOf(repertoire.players, [&](KindId kind) { return rules.covers(action.role.group, kind); });
    };
    for (const Key key : repertoire.keys) {
        const Rule& rule = *rules.forPress(key);
        Cell way;
        bool jumps = false;
        forEachAction(rule, [&](const Action& action) {
            if (!isAboutPlayer(action))
                return;
            jumps = jumps || action.verb->aspect == Aspect::Impulse;
            way = way.isZero() ? firstWayOf(action) : way;
        });
        jumps = jumps || (falls && way.y < 0 && !needsAHold(rule));
        const auto index = static_cast<std::size_t>(std::ranges::find(fourWays, way) - fourWays.begin());
        if (jumps && !jump)
            jump = key;
        else if (!jumps && index < walks.size() && !walks.at(index))
            walks.at(index) = key;
        else
            others.push_back(key);
    }
}

std::optional<Key> Gait::keyFor(Cell way) const {
    for (std::size_t index = 0; index < fourWays.size(); ++index)
        if (fourWays.at(index) == way)
            return walks.at(index);
    return std::nullopt;
}

void Gait::press(std::optional<Key> key, Act& act) const {
    if (!key)
        return;
    KeySet& keys = toHold.has(*key) ? act.held : act.tapped;
    keys = keys.with({*key});
}

} // namespace understudy::bots
