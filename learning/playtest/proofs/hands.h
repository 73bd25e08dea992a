#pragma once

#include "learning/playtest/challenge.h"

// When a few sorts of input are as good as all that a player could do.
namespace understudy::bots::proofs {

/// The keys that steer one thing.
struct Hand {
    std::vector<KindId> kinds;
    std::vector<Key> keys;
};

/// Where keys only give orders, each to one thing, a later order in a tick replaces an earlier one, and a
/// held key does only what a tap in that tick would. Then a tick needs no more than a tap or none from each
/// of these hands. None if the game is not of that sort.
std::optional<std::vector<Hand>> handsOf(const Challenge& challenge);

/// Whether a player who waits for all to be still before each tap loses nothing by it, provided that no tap
/// leaves an order waiting after its own tick. `hands` is the challenge's.
bool hasteGainsNothing(const Challenge& challenge, const std::vector<Hand>& hands);

} // namespace understudy::bots::proofs
