#pragma once

#include "learning/teaching/question.h"

// Likely answers about things off the grid.
namespace understudy {

/// Adds the gesture, if there is one, that shows the mirror image of what the key opposite to `key` does to
/// it.
void addMirrorImage(Answer& answer, const Action& action, const Thing& thing, Key key, const Rulebook& rules);

/// For a mover off the grid that has met something solid: a stop if it is the player's, and otherwise a
/// bounce.
std::optional<Answer> freeGuessForObstacle(const Event& event, const World& world, const Rulebook& rules);

/// The drag that shows a stop, on the grid or off it.
gesture::Drag stopOf(const Thing& thing);

} // namespace understudy
