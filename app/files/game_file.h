#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QString>

namespace understudy {

// Every problem here names the file, the place and the cause.

/// Reads a whole file that is within the size limit.
Result<std::string> readFile(const QString& path);

Result<Game> loadGame(const QString& path);

/// Writes beside the old file, and replaces it only once every byte is safe.
Result<> saveGame(const Game& game, const QString& path);

} // namespace understudy
