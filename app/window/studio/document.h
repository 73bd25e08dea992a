#pragma once

#include "learning/teaching/session.h"

#include <QObject>

namespace understudy {

/// The open game. Every command to its session passes through here, and is announced.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is empty for a game that has no file yet.
    Document(Game game, QString path);

    /// Says whether the command was carried out.
    bool send(const Command& command);
    /// Makes the gestures, up to any that is refused. They are announced, undone and redone as one.
    void sweep(const std::vector<Gesture>& gestures);
    /// Carries out input and Plays, with asking off, and lets nothing of them be heard or seen until the next
    /// command. They must leave every key up. Returns the untaught events that they came to.
    std::vector<Occurrence> skipThrough(const std::vector<Command>& play);
    /// Begins a level, or else this one again, and keeps asking or not as before. While asking, chance
    /// falls the same way each time, so that a moment can be had again.
    void start(std::optional<std::size_t> level = std::nullopt);
    /// Likewise, with the counters that carry over.
    void startNextLevel();
    /// Releases every key that is down.
    void letGo();
    bool isHeld(Key key) const;

    const Session& session() const { return session_; }
    const Game& game() const { return session_.game(); }
    const Question* question() const { return session_.question(); }
    bool hasQuestion() const { return question() != nullptr; }
    /// How many the open question's answer has so far.
    std::size_t gestureCount() const { return hasQuestion() ? question()->sketch.gestures().size() : 0; }

    const QString& path() const { return path_; }
    /// The game's title or, without one, its file's name.
    QString title() const;
    bool hasUnsavedWork() const { return session_.revision() != keptRevision_; }
    /// Notes that nothing would be lost by closing: the game is in this file or, with none, is as it came.
    void markKept(const QString& path);
    /// Notes that the game is in no file, whatever is undone.
    void markUnkept() { keptRevision_.reset(); }

Q_SIGNALS:
    // After a command, these come in the order that they are listed. A key change has only its own, and a
    // move of the pointer none.
    void gameChanged();
    void questionOpened();
    /// A question has opened or closed, or its gestures have changed.
    void questionChanged();
    void applied(const understudy::Command& command, const understudy::Report& report);

    void keyChanged(understudy::KeyChange change);
    void refused(const QString& message);
    void kept();

private:
    /// The answer's gestures from `begin` up to `end`.
    struct Sweep {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    Result<Report> apply(const Command& command);
    void begin(command::Start start);
    void forgetUndoneSweeps();
    std::optional<EventId> openEvent() const;

    Session session_;
    QString path_;
    std::optional<std::uint64_t> keptRevision_ = session_.revision();
    HeldKeys held_;
    std::uint64_t tries_ = 0;
    std::vector<Sweep> sweeps_;
};

} // namespace understudy
