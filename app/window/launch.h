#pragma once

#include "core/model/game.h"

#include <QString>
#include <optional>

namespace understudy {

struct OpenedGame {
    Game game;
    /// Empty for a game that has no file yet.
    QString path;
};

// Each needs a QApplication. It applies the theme, shows its window, runs the event loop and returns the
// exit status.

/// The studio or, without a game, the gallery.
int runStudio(std::optional<OpenedGame> opened);

/// The same, for someone with no terminal: why a file cannot be opened is said in the window.
int runStudioOn(const QString& path);

/// The game alone, with no editor and no questions.
int runPlayer(OpenedGame opened, bool isEndless);

} // namespace understudy
