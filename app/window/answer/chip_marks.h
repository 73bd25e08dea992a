#pragma once

#include "app/window/stage/canvas.h"
#include "learning/teaching/question.h"

namespace understudy {

/// Draws the gestures that leave the board looking the same: turns, paces, links, own counters and the chips.
void paintChips(Canvas& canvas, const Question& question);

/// An arrow out of the thing, the way that it faces.
void paintFacing(Canvas& canvas, const Thing& thing, gesture::Turn turn);

/// The way that a turn leaves a thing facing, about one cell long.
Spot wayOf(gesture::Turn turn);
/// Where a link from the follower ends: the nearest position on the leader.
Point placeOnLeader(const Thing& follower, const Thing& leader);

} // namespace understudy
