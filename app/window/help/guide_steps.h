#pragma once

#include "app/window/studio/studio.h"

namespace understudy {

/// What the guide says now, and what it points at.
struct GuideStep {
    static constexpr int count = 7;

    /// From 1.
    int number = 1;
    Sentence words;
    /// Null for nothing.
    const QWidget* target = nullptr;
    /// The part of the target; empty for all of it.
    QRect part;
};

/// The guide keeps no place of its own. It reads the next step from the game as it is, so it follows an undo
/// or a detour. On its board the first kind is the one to steer, and the second the one to collect.
GuideStep nextGuideStep(Studio& studio);

/// Whether the game still has the kinds that the guide speaks of.
bool canBeGuided(const Game& game);

} // namespace understudy
