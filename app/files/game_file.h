#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QString>

namespace understudy {

// A problem here names the file, the place and the cause.

/// Reads a whole file that is within the size limit.
Result<std::string> readFile(const QString& path);

Result<Game> loadGame(const QString& path);

/// The one way that a game is written. It replaces the old file as `replaceFile` does.
Result<> saveGame(const Game& game, const QString& path);

/// Writes beside the old file, and replaces it only once every byte is safe. A link stays a link, and the
/// permissions are kept. The problem gives only the cause.
Result<> replaceFile(const QString& path, const std::string& bytes);

/// Absolute, and with every link followed. The file need not exist.
QString realPathOf(const QString& path);

} // namespace understudy
