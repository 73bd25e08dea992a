#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QString>

// `understudy script`: one command a line in, one reply a line on standard output.
namespace understudy {

/// Reads standard input to its end, whatever is refused on the way.
Result<> runScript(const Game& game);

/// Stops at the first line that is refused, and names it.
Result<> runLesson(const Game& game, const QString& path);

} // namespace understudy
