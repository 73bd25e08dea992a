#include "tests/app/import/level_files.h"

#include "core/format/board_json.h"
#include "core/format/game_text.h"

#include <QDir>

namespace understudy {

Game gameWithLegend(const std::string& kinds, const std::string& legend) {
    return must(readGame(R"({"format": 1, "levels": [{"rows": [" "]}], "kinds": )" + kinds +
                         R"(, "legend": )" + legend + "}"));
}

QString LevelFolder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(pathOf(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write a level file");
    return file.fileName();
}

Result<LevelFile> LevelFolder::read(const QString& name, const QByteArray& bytes,
                                    const ReadingOptions& options) const {
    return readLevelFile(write(name, bytes), game_, options);
}

Game LevelFolder::bring(const QString& name, const QByteArray& bytes, const ImportOptions& options) const {
    return must(imported(must(read(name, bytes)), game_, options));
}

QString LevelFolder::outcome(const QString& name, const QByteArray& bytes,
                             const ReadingOptions& options) const {
    const Result<Game> after =
        read(name, bytes, options).and_then([&](const LevelFile& file) { return imported(file, game_); });
    return after ? levelsInWords(*after, game_.levels.size())
                 : QString::fromStdString(after.error().message)
                       .remove(QDir::toNativeSeparators(folder_.path() + '/'));
}

QString levelsInWords(const Game& game, std::size_t first) {
    QStringList levels;
    for (const Shared<Board>& level : std::span(game.levels).subspan(first)) {
        QStringList rows;
        for (const std::string& row : rowsOf(*level))
            rows << QString::fromStdString(row);
        levels << QString::fromStdString(level->title.empty() ? "" : level->title + ": ") + rows.join('|');
    }
    return levels.join('\n');
}

std::map<std::string, int> censusOf(const Game& game, std::size_t level) {
    std::map<std::string, int> census;
    forEachPlacement(*game.levels.at(level), game.kinds,
                     [&](Piece piece, Cell /*at*/) { ++census[game.kind(piece.kind).name]; });
    return census;
}

} // namespace understudy
