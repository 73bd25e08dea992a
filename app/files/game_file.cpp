#include "app/files/game_file.h"

#include "app/files/game_page.h"
#include "core/format/game_text.h"
#include "core/model/limits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QUuid>
#include <filesystem>

namespace understudy {
namespace {

struct GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)
};

constexpr auto draftPrefix = ".understudy-saving-";

/// A save that is killed can leave its draft behind. A young one may be another program's save in progress.
void removeAbandonedDrafts(const QDir& folder) {
    const QDateTime hourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QFileInfo& draft :
         folder.entryInfoList({QString(draftPrefix) + '*'}, QDir::Files | QDir::Hidden))
        if (draft.lastModified() < hourAgo)
            QFile::remove(draft.filePath());
}

} // namespace

tl::unexpected<Problem> problemWith(const QString& path, const QString& cause) {
    return refusal(QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), cause).toStdString());
}

qint64 largestFileFor(const QString& path) {
    return isNamedAsPage(path) ? pageBytes : static_cast<qint64>(limits::fileBytes);
}

Result<std::string> readFile(const QString& path) {
    const qint64 limit = largestFileFor(path);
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
        Result<Game> game = isPage(text, path) ? gameTextIn(text).and_then(readGame) : readGame(text);
        if (!game)
            return problemWith(path, QString::fromStdString(game.error().message));
        return game;
    });
}

QString realPathOf(const QString& path) {
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    const QFileInfo missing(file.isSymLink() ? file.symLinkTarget() : file.absoluteFilePath());
    const QString folder = missing.dir().canonicalPath();
    return folder.isEmpty() ? missing.filePath() : QDir(folder).filePath(missing.fileName());
}

Result<> replaceFile(const QString& path, const std::string& bytes) {
    const QFileInfo old(realPathOf(path));
    if (const QFileInfo named(path); named.exists() && !named.isFile())
        return refusal(GameFile::tr("this is not an ordinary file").toStdString());
    if (old.exists() && !old.isWritable())
        return refusal(GameFile::tr("the file is read-only").toStdString());
    removeAbandonedDrafts(old.dir());

    // QSaveFile alone would leave names that cannot be told from the maker's own, like
    // game.understudy.backup.
    QSaveFile draft(old.dir().filePath(draftPrefix + QUuid::createUuid().toString(QUuid::Id128)));
    const auto size = static_cast<qint64>(bytes.size());
    if (draft.open(QIODevice::WriteOnly) && old.exists())
        draft.setPermissions(old.permissions());
    // In Qt 6.4 commit() can report success on a full disk, so the count and the flush are checked first.
    if (!draft.isOpen() || draft.write(bytes.data(), size) != size || !draft.flush() || !draft.commit())
        return refusal(draft.errorString().toStdString());

    std::error_code failure;
    std::filesystem::rename(QFileInfo(draft.fileName()).filesystemFilePath(), old.filesystemFilePath(),
                            failure);
    if (failure) {
        QFile::remove(draft.fileName());
        return refusal(failure.message());
    }
    return {};
}

Result<> checkGameName(const QString& path) {
    if (isNamedAsPage(path))
        return problemWith(
            path, GameFile::tr("that is a name for a web page; a game's name ends in .understudy, and "
                               "Share or export makes a page of it"));
    return {};
}

Result<> saveGame(const Game& game, const QString& path) {
    if (Result<> fits = checkGameName(path); !fits)
        return fits;
    const std::string text = writeGame(game);
    // Whatever is saved must open again, even at the limits.
    const Result<> saved =
        readGame(text).and_then([&](const Game& /*reread*/) { return replaceFile(path, text); });
    if (!saved)
        return problemWith(path, GameFile::tr("the game was not saved, and any old file is as it was: %1")
                                     .arg(QString::fromStdString(saved.error().message)));
    return {};
}

} // namespace understudy
