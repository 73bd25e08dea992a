#pragma once

#include "core/engine/rulebook.h"
#include "core/model/result.h"

namespace understudy {

/// An event that has not happened, and a world in which it could.
struct Imagined {
    Event event;
    World world;
};

/// Makes up a moment for the trigger, changing the world as little as it can. A kind that the moment needs
/// and the board lacks is added.
Result<Imagined> imagined(const Trigger& trigger, World world, const Rulebook& rules);

} // namespace understudy
