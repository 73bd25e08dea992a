#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QStringList>
#include <map>

// Another program's levels, read but not yet part of a game. docs/importing.md describes the formats.
namespace understudy {

enum class LevelFormat : std::uint8_t { Text, Csv, Sokoban, LifeRle, LifeCells, Goldrunner, Tiled };

/// A letter, a word or a tile that a file uses, and what it will be in the game.
struct FileSymbol {
    std::string text;
    /// Where it is first used: "line 3, column 7".
    QString place;
    /// The game's things that it stands for; an empty pile for nothing. None if it is new or unknown.
    std::optional<Pile> things;
    /// The kind that it would be as a new one. Its name may be taken.
    Kind asNew;
    bool isNew = false;

    bool isUnknown() const { return !things && !isNew; }
};

/// One use of a symbol in a cell.
struct SymbolUse {
    /// An index into the file's symbols.
    std::uint16_t symbol = 0;
    Cell facing;
};

/// What a file has in one cell, lowest first.
struct FileStack {
    std::vector<SymbolUse> uses;
    /// The letter to give it in a legend that lacks it; may be empty.
    std::string spelling;
};

struct FileLevel {
    /// Fit to be a level's title, or empty.
    std::string title;
    /// Where it begins: "line 12". Empty if it is the whole file.
    QString place;
    Size size;
    /// Row by row, each an index into the file's stacks.
    std::vector<std::uint16_t> cells;
};

struct LevelFile {
    QString path;
    LevelFormat format = LevelFormat::Text;
    /// In order of first use.
    std::vector<FileSymbol> symbols;
    /// The first is empty.
    std::vector<FileStack> stacks{FileStack{}};
    /// At least one.
    std::vector<FileLevel> levels;
    /// The stack that a margin is made of.
    std::uint16_t padding = 0;
    /// The stack that the file's own game puts round each board, if it puts any.
    std::optional<std::uint16_t> border;
    /// Sentences about whatever was guessed, changed or left out.
    QStringList notes;

    bool isLife() const { return format == LevelFormat::LifeRle || format == LevelFormat::LifeCells; }
};

struct ReadingOptions {
    /// Without one, the file's ending and its content decide.
    std::optional<LevelFormat> format;
    /// Meanings that come before the game's legend.
    std::map<std::string, Pile> symbols;
    /// In a text or CSV grid, blank lines are empty rows and do not part boards.
    bool oneLevel = false;
};

/// Reads the file, and matches what symbols it can to the game's kinds. A problem names the file, the place
/// and the cause. It needs no display, and may run on any thread.
Result<LevelFile> readLevelFile(const QString& path, const Game& game, const ReadingOptions& options = {});

/// The endings that level files have, in lower case and without the dot.
QStringList levelFileEndings();

/// "FILE: PLACE: CAUSE", where the place may be empty.
tl::unexpected<Problem> problemIn(const QString& path, const QString& place, const QString& cause);

} // namespace understudy
