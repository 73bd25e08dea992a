#pragma once

#include "app/import/importing.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

namespace understudy {

/// A game of one empty cell, with these kinds and this legend, both as JSON.
Game gameWithLegend(const std::string& kinds, const std::string& legend);

/// A folder of level files, and a game to bring them into.
class LevelFolder {
public:
    explicit LevelFolder(Game game = starterBoard("sokoban")) : game_(std::move(game)) {}

    const Game& game() const { return game_; }
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;

    Result<LevelFile> read(const QString& name, const QByteArray& bytes,
                           const ReadingOptions& options = {}) const;
    /// The game with the file's levels added. A refusal is thrown.
    Game bring(const QString& name, const QByteArray& bytes, const ImportOptions& options = {}) const;
    /// The new levels, as `levelsInWords` has them; or else the message, with the folder left out.
    QString outcome(const QString& name, const QByteArray& bytes, const ReadingOptions& options = {}) const;

private:
    QTemporaryDir folder_;
    Game game_;
};

/// The levels from `first` on, one to a line, each as "title: row|row|row".
QString levelsInWords(const Game& game, std::size_t first);

/// How many things of each kind a level places, by name.
std::map<std::string, int> censusOf(const Game& game, std::size_t level);

} // namespace understudy
