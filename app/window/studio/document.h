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
    /// Begins a level, or else this one again, and keeps asking or not as before.
    void start(std::optional<std::size_t> level = std::nullopt);
    /// Releases every key that is down.
    void letGo();

    const Session& session() const { return session_; }
    const Game& game() const { return session_.game(); }
    const Question* question() const { return session_.question(); }
    bool hasQuestion() const { return question() != nullptr; }

    const QString& path() const { return path_; }
    /// The game's title or, without one, its file's name.
    QString title() const;
    bool hasUnsavedWork() const { return session_.revision() != keptRevision_; }
    /// Notes that nothing would be lost by closing: the game is in this file or, with none, is as it came.
    void markKept(const QString& path);

Q_SIGNALS:
    // After a command, these come in the order that they are listed. A key change has only its own.
    void gameChanged();
    void questionOpened();
    /// A question has opened or closed, or its gestures have changed.
    void questionChanged();
    void applied(const understudy::Command& command, const understudy::Report& report);

    void keyChanged(understudy::KeyChange change);
    void refused(const QString& message);
    void kept();

private:
    std::optional<EventId> openEvent() const;

    Session session_;
    QString path_;
    std::uint64_t keptRevision_ = session_.revision();
    HeldKeys held_;
};

} // namespace understudy
