#pragma once

#include "core/engine/referee.h"

// The events that follow from a change, rather than from a key or an attempt to hop.
namespace understudy {

/// Raises `start` for the level, and for everything that it begins with.
void startLevel(Referee& referee);

/// Raises all that the scene's aftermath leads to, and all that this leads to in turn.
void followUpAftermath(Referee& referee);
inline void followUp(Referee& referee) {
    if (referee.scene().hasAftermath())
        followUpAftermath(referee);
}

/// What moves comes first and backdrops last, so that a rider is aboard before it meets the water.
void sortForTouching(std::span<Thing> things, const Rulebook& rules);

/// Raises `click` for the topmost thing in the cell.
void raiseClick(Referee& referee, Cell at);

/// Whether a solid mover has come onto a thing off the grid that has a rule for running into it. That rule is
/// about to answer, so their touch is no question.
bool isAboutToBlock(const Thing& solid, const Thing& thing, const Rulebook& rules);

/// Raises `touch` for `mover`, which came by `hop`, if the two still overlap.
void raiseTouch(Referee& referee, const Thing& mover, const Thing& other, Cell hop, Asks asks);

/// Raises `separate` if both still exist and no longer overlap.
void raiseSeparate(Referee& referee, const Thing& mover, const Thing& other);

} // namespace understudy
