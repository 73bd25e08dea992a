#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QString>

namespace understudy {

/// Writes one web page that plays the game, and that opens again as that game. It replaces an old file as
/// `replaceFile` does, and a problem names the file. A game with no title is shown with `standInTitle`.
///
/// It needs a `QGuiApplication`, and may be called on any thread.
Result<> exportPage(const Game& game, const QString& standInTitle, const QString& path);

} // namespace understudy
