#pragma once

#include "learning/editing/edit.h"

// The edits of what is on one level, which must exist.
namespace understudy {

Result<> applyTo(Game& game, const edit::Paint& paint);
Result<> applyTo(Game& game, const edit::Erase& erase);
Result<> applyTo(Game& game, const edit::Paste& paste);
Result<> applyTo(Game& game, const edit::Resize& resize);

/// Refuses a board of this size, if one cannot be.
Result<> checkBoardSize(Size size);
/// Refuses a kind that the game lacks, or has deleted.
Result<> checkLive(const Game& game, KindId kind);

} // namespace understudy
