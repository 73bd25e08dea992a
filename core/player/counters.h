#pragma once

#include "core/engine/world.h"
#include "core/model/game.h"

// What becomes of the game's own counters: which the player sees, and which go on to the next level.
namespace understudy {

struct Tally {
    std::string name;
    int value = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// The counts that a level begins with in place of their starting values.
using Carried = std::vector<std::pair<CounterId, int>>;

/// Whether a rule changes the game's count, and not just some object's.
bool isCounted(CounterId counter, const Game& game);
bool isShown(CounterId counter, const World& world, const Game& game);
/// Those that are shown, in order.
std::vector<Tally> talliesOf(const World& world, const Game& game);

/// What a won level hands on. A counter whose running out loses the game hands on at least 1.
Carried carriedFrom(const World& world, const Game& game);
/// `World::begin`, with the carried counts.
World beginLevel(const Shared<Board>& board, const Game& game, std::uint64_t seed, const Carried& carried);

/// Whether a counter that carries over, as lives do, fell to 0 between two worlds.
bool ranOutBetween(const World& before, const World& after, const Game& game);

} // namespace understudy
