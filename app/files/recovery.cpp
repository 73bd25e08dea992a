#include "app/files/recovery.h"

#include "app/files/data_folder.h"
#include "app/files/game_file.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace understudy {
namespace {

constexpr auto copyEnding = ".understudy";
constexpr auto noteEnding = ".json";

std::string recoveryNoteText(const RecoveryNote& note) {
    const QJsonObject fields{
        {"title", note.title}, {"path", note.path}, {"fingerprint", QString::fromLatin1(note.fingerprint)}};
    return QJsonDocument(fields).toJson().toStdString();
}

RecoveryNote readRecoveryNote(const QString& path) {
    const QJsonDocument note =
        QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path).value_or("")));
    return {note[u"title"].toString(), note[u"path"].toString(), note[u"fingerprint"].toString().toLatin1()};
}

} // namespace

std::vector<LostWork> findLostWork() {
    const QDir folder = recoveryFolder();
    // Taking a stale lock and letting it go removes it.
    for (const QFileInfo& lock : folder.entryInfoList({"*.lock"}, QDir::Files))
        QLockFile(lock.filePath()).tryLock();

    std::vector<LostWork> found;
    for (const QFileInfo& file : folder.entryInfoList({QString("*") + copyEnding}, QDir::Files, QDir::Time))
        if (const QString id = file.completeBaseName(); RecoveryCopy(id).hold())
            found.push_back({id, file.lastModified(), readRecoveryNote(folder.filePath(id + noteEnding))});
    return found;
}

RecoveryCopy::RecoveryCopy() : RecoveryCopy(QUuid::createUuid().toString(QUuid::WithoutBraces)) {}

RecoveryCopy::RecoveryCopy(const QString& id)
    : stem_(recoveryFolder().filePath(id)), lock_(stem_ + ".lock") {}

bool RecoveryCopy::hold() { return takeLock(lock_); }

Result<> RecoveryCopy::write(const Game& game, const RecoveryNote& note) {
    if (!hold())
        return refusal(
            QCoreApplication::translate("RecoveryCopy", "%1: nothing can be written in this folder")
                .arg(QDir::toNativeSeparators(QFileInfo(stem_).path()))
                .toStdString());
    // A game without its note can still be offered, so the game comes first and goes last.
    return saveGame(game, stem_ + copyEnding).and_then([&] {
        return replaceFile(stem_ + noteEnding, recoveryNoteText(note));
    });
}

Result<Game> RecoveryCopy::read() const { return loadGame(stem_ + copyEnding); }

void RecoveryCopy::remove() {
    if (!lock_.isLocked())
        return;
    QFile::remove(stem_ + noteEnding);
    QFile::remove(stem_ + copyEnding);
    lock_.unlock();
}

} // namespace understudy
