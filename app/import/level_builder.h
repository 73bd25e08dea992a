#pragma once

#include "app/import/import_words.h"
#include "app/import/level_file.h"

#include <QHash>
#include <unordered_map>
#include <unordered_set>

namespace understudy {

/// A row of a board that has a letter for each cell.
struct TextRow {
    int line = 0;
    std::u32string letters;
    /// The column of the line at which it begins.
    int column = 1;
};

struct TextBoard {
    QString title;
    /// At least one.
    std::vector<TextRow> rows;
    /// If this is wider than the rows, they are padded.
    std::size_t width = 1;
};

/// What a format means by a symbol, for a game whose legend lacks it.
struct SymbolLore {
    /// The kind that it would be as a new one.
    Kind kind;
    /// Other names that a game may have for that kind.
    QStringList synonyms;
};

/// Gathers what a reader finds, keeps it within a game's limits, and looks symbols up in the game.
class LevelBuilder {
public:
    /// The game and the options must outlive it.
    LevelBuilder(const QString& path, const Game& game, const ReadingOptions& options);

    const QString& path() const { return file_.path; }
    const Game& game() const { return game_; }
    const ReadingOptions& options() const { return options_; }

    /// By the options or else by the game's legend.
    std::optional<Pile> inLegend(const std::string& symbol) const;
    bool isInLegend(char32_t letter) const { return legendLetters_.contains(letter); }
    /// The first of the game's kinds with one of these names, in any case of letters.
    std::optional<Pile> named(const QStringList& names) const;
    /// A symbol that means what the legend says or, failing that, the kind that the lore names.
    FileSymbol lookUp(const std::string& text, const QString& place, const SymbolLore& lore = {}) const;

    /// Makes `-` or `_` mean nothing, if the game has no meaning for it, and notes that.
    void takeDashForFloor(FileSymbol& symbol);

    /// Returns its index. A symbol whose text is there already is not added again.
    std::uint16_t addSymbol(FileSymbol symbol);
    FileSymbol& symbol(std::uint16_t index) { return file_.symbols[index]; }
    std::uint16_t addStack(FileStack stack, const QString& place);
    const FileStack& stack(std::uint16_t index) const { return file_.stacks[index]; }
    /// Adds the symbol, and a stack of it alone.
    std::uint16_t addAlone(FileSymbol symbol);

    /// Fails unless there is room for a level of this size. Call it before making one.
    Size checkedSize(std::int64_t width, std::int64_t height, const QString& place) const;
    /// The result is valid until the next level is added.
    FileLevel& addLevel(const QString& title, const QString& place, Size size);

    /// Adds the stack that a letter stands for. It is asked once for each letter, and never for a space.
    using Interpreter = std::function<std::uint16_t(const std::string& letter, const QString& place)>;
    void addBoard(const TextBoard& board, const Interpreter& interpret);

    /// Short rows and margins are made of this stack from now on.
    void padWith(std::uint16_t stack) { file_.padding = stack; }
    void borderWith(std::uint16_t stack) { file_.border = stack; }
    /// Of the notes with the same words, only the first place is kept, and how many more there were.
    void note(const QString& place, const QString& words);

    /// For a board that begins at `place`, and might be the rest of the one before it.
    void noteParting(const QString& place);
    void noteWordsLeftOut(int line);

    LevelFile finish(LevelFormat format);

private:
    struct Note {
        QString place;
        QString words;
        int repeats = 0;
    };

    const Game& game_;
    const ReadingOptions& options_;
    LevelFile file_;
    std::unordered_map<std::string, Pile> legend_;
    std::unordered_set<char32_t> legendLetters_;
    QHash<QString, KindId> kindsByName_;
    std::unordered_map<std::string, std::uint16_t> symbolsByText_;
    std::unordered_map<char32_t, std::uint16_t> stacksByLetter_{{U' ', 0}};
    std::vector<Note> notes_;
    std::size_t cells_ = 0;
};

/// The text's lines. It fails if there are absurdly many.
QList<QStringView> linesOf(const QString& text);

/// The text as a kind's name or a level's title can be: on one line, and not too long.
std::string fitForName(const QString& text);

} // namespace understudy
