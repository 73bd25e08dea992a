#pragma once

#include "learning/playtest/observation.h"

namespace understudy::bots {

/// What a kind means to the player, as the rules for meeting it and for clicking it tell.
struct KindSight {
    /// They differ for something solid that hurts only when it comes at the player, as a falling rock does.
    Observation::Sight still = Observation::Sight::Empty;
    Observation::Sight moving = Observation::Sight::Empty;
};

KindSight sightOfKind(KindId kind, const Rulebook& rules, const Repertoire& repertoire);

} // namespace understudy::bots
