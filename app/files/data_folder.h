#pragma once

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace understudy {

/// Holds the recovery copies, and the locks on them and on open games. It may not exist yet.
inline QDir recoveryFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
}

/// Takes the lock without waiting, making its folder if need be. One left by a crash is taken over.
///
/// The lock keeps QLockFile's usual stale time, so that one left by another computer with the same home
/// folder goes stale too. However old it is, the system's own lock protects one whose holder is alive.
inline bool takeLock(QLockFile& lock) {
    return lock.isLocked() || (QFileInfo(lock.fileName()).dir().mkpath(".") && lock.tryLock());
}

} // namespace understudy
