#pragma once

#include "learning/teaching/question.h"

// Likely answers about things off the grid.
namespace understudy {

/// The mirror image of what the opposite key does to them; none if it moves none.
std::optional<Answer> freeMirrorOf(Key key, const World& world, const Rulebook& rules);

/// For a mover off the grid that has met something solid: a stop if it is the player's, and otherwise a
/// bounce.
std::optional<Answer> freeGuessForObstacle(const Event& event, const World& world, const Rulebook& rules);

/// The drag that shows a stop, on the grid or off it.
gesture::Drag stopOf(const Thing& thing);

} // namespace understudy
