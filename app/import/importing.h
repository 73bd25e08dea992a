#pragma once

#include "app/import/level_file.h"
#include "learning/editing/edit.h"

// From a level file whose symbols have their meanings to the edit that adds its levels to a game.
namespace understudy {

constexpr int widestImportMargin = 1000;

struct ImportOptions {
    /// The file's levels to take, from 0. With none, all of them.
    std::optional<std::vector<std::size_t>> levels;
    /// Empty cells on every side.
    int margin = 0;
    /// Puts the file's border, if it has one, down both sides and along the bottom. The top stays open, since
    /// it is the way out.
    bool border = false;
    /// Adds every new kind, so that each has the same id in the preview of any level.
    bool addsUnusedKinds = false;
};

/// Refuses the first symbol that those levels use and that has no meaning, and lists any others.
Result<> checkSymbols(const LevelFile& file, const ImportOptions& options);

/// A new kind that those levels do not use is left out. A problem names the file, the place and the cause.
Result<edit::Import> importOf(const LevelFile& file, const Game& game, const ImportOptions& options = {});

/// The game after that edit.
Result<Game> imported(const LevelFile& file, const Game& game, const ImportOptions& options = {});

} // namespace understudy
