#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QDateTime>
#include <QLockFile>

namespace understudy {

/// What is kept beside a recovery copy, so that it can be offered without being opened.
struct RecoveryNote {
    QString title;
    /// The game's own file. Empty if it has none.
    QString path;
    /// What that file held when the work began, as `FileWatch` gives it.
    QByteArray fingerprint;
};

/// A recovery copy that no running window holds.
struct LostWork {
    QString id;
    QDateTime time;
    /// Empty if it is damaged.
    RecoveryNote note;
};

/// Newest first. It also clears away the locks that crashes have left.
std::vector<LostWork> findLostWork();

/// A place in the data folder for one game's unsaved work. What is written stays until it is removed.
/// Any thread may use it, but only one at a time.
class RecoveryCopy {
public:
    /// A new place.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& id);

    /// Says whether it is now ours. While it is, no window offers or removes it.
    bool hold();

    Result<> write(const Game& game, const RecoveryNote& note);
    Result<Game> read() const;
    /// Does nothing unless the copy is held.
    void remove();

private:
    /// The files' path, without an ending.
    QString stem_;
    QLockFile lock_;
};

} // namespace understudy
