#pragma once

#include "core/model/game.h"

namespace understudy {

/// The kind with that motion, less the size and shape that only another motion can have.
Kind withMotion(Kind kind, Motion motion);

/// The rules that ask of the kind something that its motion cannot do, such as a jump on the grid.
std::vector<RuleId> rulesUnsuitedTo(const Game& game, KindId kind);

/// For after a kind's motion has changed. The keys that move it are learned again from what was shown, so a
/// step becomes a walk. A rule whose examples make no sense now stays as it is.
void relearnKeysOf(Game& game, KindId kind);

} // namespace understudy
