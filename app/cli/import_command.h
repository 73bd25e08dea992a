#pragma once

#include "app/import/level_file.h"

namespace understudy {

/// The arguments of `understudy import`, after GAME.
struct ImportRequest {
    std::string file;
    std::string out;
    /// Each is SYMBOL=KINDS.
    std::vector<std::string> symbols;
    std::optional<LevelFormat> format;
    int margin = 0;
    bool newKinds = false;
    bool border = false;
    bool oneLevel = false;
};

/// Writes the game with the file's levels added, or else writes nothing. It says what it did on standard
/// output, and what it guessed on standard error.
Result<> runImport(const Game& game, const ImportRequest& request);

} // namespace understudy
