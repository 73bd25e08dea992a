#pragma once

#include "learning/levels/attempt.h"
#include "learning/levels/brief.h"
#include "learning/levels/gan/channels.h"

namespace understudy::levels {

/// One output of the network, which was trained at `trained`, as terrain of that size.
Layout imagined(Network& network, const Channels& channels, Size trained, Size size, Dice& dice);

/// Terrain from anywhere, made into a level.
struct Finished {
    /// With its things set down, and nothing else done.
    Blueprint raw;
    /// Despeckled, with its gaps closed, and then its things placed.
    Blueprint repaired;
    /// That is in one piece, the graph sees a way to win it, each thing has a place, and there is no plain
    /// shortcut.
    bool isSound = false;
};

Finished finish(const Layout& terrain, const Bench& bench, const Brief& brief, Dice& dice);

/// Finishes it and has the bots try it. If that fails, or it is still untidy, a short evolution mends it.
Attempt attemptFrom(const Layout& terrain, const Bench& bench, const Brief& brief, int generations,
                    Dice& dice);

} // namespace understudy::levels
