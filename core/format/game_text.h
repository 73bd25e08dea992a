#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

namespace understudy {

constexpr int formatVersion = 1;

/// Checks everything on the way in. A problem names the place and the cause; the caller adds the file.
Result<Game> readGame(std::string_view text);

/// Readable JSON, one row or action to a line. Reading it gives back an equal game.
std::string writeGame(const Game& game);

} // namespace understudy
