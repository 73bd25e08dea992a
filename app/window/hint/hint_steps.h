#pragma once

#include "learning/playtest/challenge.h"

#include <QString>

namespace understudy {

/// One thing for a player to do.
struct HintStep {
    bots::Act act;
    /// "Press → 3 times"
    QString words;
    /// Where the player's top-left corner goes meanwhile, from where it is at first. Empty with no player.
    std::vector<Spot> path;
    Size size;
};

/// The first few things that a plan has a player do, with repeats joined.
std::vector<HintStep> firstStepsOf(const bots::Plan& plan, const bots::Challenge& challenge);

/// What is left of a plan that began at `from`, if the player has followed it to the challenge's start and it
/// still wins from there. A fresh search might send them back the way that they came.
std::optional<bots::Plan> restOf(const bots::Plan& plan, World from, const bots::Challenge& challenge);

} // namespace understudy
