#include "app/files/file_watch.h"

#include "app/files/data_folder.h"
#include "app/files/game_file.h"

#include <QCryptographicHash>

namespace understudy {
namespace {

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    // Opening a pipe would wait for its other end.
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : QByteArray();
}

QString openLockFor(const QString& path) {
    const QByteArray name = QCryptographicHash::hash(realPathOf(path).toUtf8(), QCryptographicHash::Sha1);
    return recoveryFolder().filePath(name.toHex() + ".lock");
}

} // namespace

bool isSameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && !b.isEmpty() && realPathOf(a) == realPathOf(b);
}

FileWatch::FileWatch(const QString& path)
    : path_(path), lock_(openLockFor(path)), stamp_(stampNow()), seen_(fingerprintOf(path)), known_(seen_) {}

FileWatch::State FileWatch::glance() { return stampNow() == stamp_ ? state() : inspect(); }

FileWatch::State FileWatch::inspect() {
    stamp_ = stampNow();
    seen_ = fingerprintOf(path_);
    return state();
}

bool FileWatch::isOpenElsewhere() { return !takeLock(lock_) && lock_.error() == QLockFile::LockFailedError; }

FileWatch::Stamp FileWatch::stampNow() const {
    const QFileInfo file(path_);
    return {file.size(), file.lastModified(), file.metadataChangeTime()};
}

FileWatch::State FileWatch::state() const {
    if (seen_ == known_)
        return State::AsKnown;
    return seen_.isEmpty() ? State::Gone : State::Changed;
}

} // namespace understudy
