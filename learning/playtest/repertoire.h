#pragma once

#include "learning/playtest/plan.h"

namespace understudy::bots {

/// What a player can do in a game, as its rules tell.
struct Repertoire {
    explicit Repertoire(const Rulebook& rules);

    /// Those whose rules do anything.
    std::vector<Key> keys;
    /// Those of them for which it matters how long they are down. The rest need only be tapped.
    KeySet toHold;
    /// The kinds that keys or the pointer move or, with none, that keys act on and turn those into.
    std::vector<KindId> players;
    std::vector<KindId> clickable;
    bool points = false;
    bool draws = false;

    bool isEmpty() const { return keys.empty() && clickable.empty() && !points && !draws; }
    /// The first of the player's things by position, if there is one.
    std::optional<Thing> playerIn(const World& world) const;
};

} // namespace understudy::bots
