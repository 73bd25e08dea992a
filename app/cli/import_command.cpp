#include "app/cli/import_command.h"

#include "app/cli/count_of.h"
#include "app/files/game_file.h"
#include "app/import/import_words.h"
#include "app/import/importing.h"
#include "app/import/missing_kinds.h"

#include <QDir>
#include <QLoggingCategory>
#include <iostream>

namespace understudy {
namespace {

/// "goal+crate" is a stack, unless a kind has that very name.
Result<Pile> pileNamed(const QString& names, const Game& game) {
    Pile pile;
    const bool isOneName = game.kindNamed(names.toStdString()).has_value();
    for (const QString& name : isOneName ? QStringList{names} : names.split('+', Qt::SkipEmptyParts)) {
        const std::optional<KindId> kind = game.kindNamed(name.toStdString());
        if (!kind)
            return refusal("--symbol: the game has no kind called " + quote(name.toStdString()));
        pile.push_back({*kind});
    }
    return pile;
}

Result<LevelFile> readRequested(const Game& game, const ImportRequest& request) {
    ReadingOptions options{.format = request.format, .oneLevel = request.oneLevel};
    for (const std::string& given : request.symbols) {
        const QString text = QString::fromLocal8Bit(given);
        const qsizetype equals = text.indexOf('=', 1);
        const Result<Pile> pile = pileNamed(text.mid(equals + 1), game);
        if (!pile)
            return tl::make_unexpected(pile.error());
        options.symbols[text.left(equals).toStdString()] = *pile;
    }
    return readLevelFile(QString::fromLocal8Bit(request.file), game, options).map([&](LevelFile file) {
        for (FileSymbol& symbol : file.symbols)
            symbol.isNew = symbol.isNew || (request.newKinds && symbol.isUnknown());
        return file;
    });
}

/// One note is enough, however many levels are unfinished.
QStringList noteOnUnfinishedLevels(const Game& before, const Game& after) {
    const MissingKinds missing(before);
    QStringList notes;
    for (std::size_t level = before.levels.size(); level < after.levels.size(); ++level)
        if (const QString note = missing.noteOn(*after.levels[level]); !note.isEmpty())
            notes << placed(ImportWords::tr("level %1 of the game").arg(level + 1), note);
    if (notes.size() > 1)
        return {ImportWords::tr("%1 (and %2 more like it)").arg(notes.first()).arg(notes.size() - 1)};
    return notes;
}

void reportImport(const LevelFile& file, const Game& before, const Game& after) {
    for (const QString& note : file.notes + noteOnUnfinishedLevels(before, after))
        std::cerr << "understudy: note: " << placed(QDir::toNativeSeparators(file.path), note).toStdString()
                  << '\n';
    std::cout << "Added " << countOf(after.levels.size() - before.levels.size(), "level");
    if (const std::size_t kinds = after.kinds.size() - before.kinds.size(); kinds > 0)
        std::cout << " and " << countOf(kinds, "new kind");
    std::cout << "; the game now has " << countOf(after.levels.size(), "level") << ".\n";
}

} // namespace

Result<> runImport(const Game& game, const ImportRequest& request) {
    // libpng remarks on the colour profiles of pictures that it reads perfectly well.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    const ImportOptions options{.margin = request.margin, .border = request.border};
    return readRequested(game, request).and_then([&](const LevelFile& file) -> Result<> {
        if (const Result<> known = checkSymbols(file, options); !known)
            return refusal(known.error().message +
                           "; --symbol X=KIND gives a symbol a meaning, and --new-kinds makes kinds for all");
        return imported(file, game, options).and_then([&](const Game& after) {
            return saveGame(after, QString::fromLocal8Bit(request.out)).map([&] {
                reportImport(file, game, after);
                if (file.isLife() && request.margin == 0)
                    std::cout << "The board is only as large as the pattern; --margin N gives it room.\n";
            });
        });
    });
}

} // namespace understudy
