#pragma once

#include "app/files/recovery.h"
#include "app/window/safety/safety_clock.h"
#include "app/window/studio/document.h"

#include <QThreadPool>

namespace understudy {

/// Keeps a recovery copy of the open game for as long as it has unsaved work, writing on another thread.
/// Only saving or `follow` removes the copy, so it outlives any other end of the program.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// From the first change that the copy lacks; later changes do not put it off.
    static constexpr int delaySeconds = 10;

    /// `describe` gives the note for the game that is being followed.
    Autosave(const SafetyClock& clock, std::function<RecoveryNote()> describe, QObject* parent);

    /// Removes the last game's copy, and turns to this game or, with null, to none.
    void follow(const Document* document);
    /// Carries on in the copy that the game was recovered from.
    void adopt(std::shared_ptr<RecoveryCopy> copy);

    /// The copy is out of date, though the game has not changed.
    void noteChange();
    /// Writes what is due at the next second.
    void hurry();
    /// Writes what is due, and waits until it is on the disk.
    void flush();
    void waitForDisk() { disk_.waitForDone(); }

Q_SIGNALS:
    /// Comes once for a game, however often its autosave fails.
    void failed(const understudy::Problem& why);
    void worked();

private:
    void countDown();
    void write();
    void finishWrite(const Result<>& result);
    void removeCopy();

    std::function<RecoveryNote()> describe_;
    const Document* document_ = nullptr;
    std::shared_ptr<RecoveryCopy> copy_;
    std::optional<int> secondsLeft_;
    int unfinishedWrites_ = 0;
    bool hasFailed_ = false;
    /// One thread, so that a removal never overtakes a write. It is last, so that it finishes first.
    QThreadPool disk_;
};

} // namespace understudy
