#pragma once

#include "tests/support/games.h"

namespace understudy {

/// A hero walks right with the Right key. A dot is worth 10, a ghost costs one of 2 lives, the ball wins and
/// a pit loses. The score and the lives carry over. Each level is one row.
Game quest(const Rows& levels);

/// A square with the quest's hero in its middle, whom the camera follows with a view of 10 by 8.
/// There is a dot in every third cell of every other row, but for the hero's.
Game wideQuest(int side);

} // namespace understudy
