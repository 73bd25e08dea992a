#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QString>

namespace understudy {

// A problem here names the file, the place and the cause.

tl::unexpected<Problem> problemWith(const QString& path, const QString& cause);

/// In bytes.
qint64 largestFileFor(const QString& path);
/// Reads a whole file that is no larger than that.
Result<std::string> readFile(const QString& path);

/// From a game's own file, or from a shared page.
Result<Game> loadGame(const QString& path);

/// Refuses a page's name: a game saved over the page that it came from would leave nothing for a browser to
/// play.
Result<> checkGameName(const QString& path);

/// The one way that a game is written. It replaces the old file as `replaceFile` does.
Result<> saveGame(const Game& game, const QString& path);

/// Writes beside the old file, and replaces it only once every byte is safe. A link stays a link, and the
/// permissions are kept. The problem gives only the cause.
Result<> replaceFile(const QString& path, const std::string& bytes);

/// Absolute, and with every link followed. The file need not exist.
QString realPathOf(const QString& path);

} // namespace understudy
