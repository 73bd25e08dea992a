#include "app/files/game_file.h"

#include "core/format/game_text.h"
#include "core/model/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace understudy {
namespace {

struct GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)
};

tl::unexpected<Problem> problemWith(const QString& path, const QString& cause) {
    return refusal(QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), cause).toStdString());
}

} // namespace

Result<std::string> readFile(const QString& path) {
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    QFile file(path);
    if (QFileInfo(path).isDir())
        return problemWith(path, GameFile::tr("this is a folder, not a file"));
    if (!file.open(QIODevice::ReadOnly))
        return problemWith(path, GameFile::tr("it cannot be opened: %1").arg(file.errorString()));
    // A pipe or a device tells no size, so it is read to just past the limit.
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (file.size() > limit || bytes.size() > limit)
        return problemWith(path, GameFile::tr("it is too large; the limit is %1 MB").arg(limit >> 20));
    if (file.error() != QFileDevice::NoError)
        return problemWith(path, GameFile::tr("it cannot be read: %1").arg(file.errorString()));
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked)(bytes)).toStdString() : bytes.toStdString();
}

Result<Game> loadGame(const QString& path) {
    return readFile(path).and_then([&](const std::string& text) -> Result<Game> {
        Result<Game> game = readGame(text);
        if (!game)
            return problemWith(path, QString::fromStdString(game.error().message));
        return game;
    });
}

Result<> saveGame(const Game& game, const QString& path) {
    const auto failed = [&](const QString& cause) {
        return problemWith(
            path, GameFile::tr("the game was not saved, and any old file is as it was: %1").arg(cause));
    };
    const std::string text = writeGame(game);
    // Whatever is saved must open again, even at the limits.
    if (const Result<Game> reread = readGame(text); !reread)
        return failed(QString::fromStdString(reread.error().message));
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        return failed(GameFile::tr("this is not an ordinary file"));

    QSaveFile file(path);
    const auto size = static_cast<qint64>(text.size());
    // In Qt 6.4 commit() can report success on a full disk, so the count and the flush are checked first.
    if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), size) != size || !file.flush() ||
        !file.commit())
        return failed(file.errorString());
    return {};
}

} // namespace understudy
