#pragma once

#include <QDateTime>
#include <QLockFile>

namespace understudy {

/// Whether the two lead to one file, by whatever links. An empty path leads nowhere.
bool isSameFile(const QString& a, const QString& b);

/// Knows what an open game's file held, and whether another window has it open.
///
/// It looks only when asked, as a network drive gives no word of changes made on another computer.
class FileWatch {
public:
    enum class State : std::uint8_t { AsKnown, Changed, Gone };

    /// Takes what the file holds now as known.
    explicit FileWatch(const QString& path);

    /// Stands for the known contents. Empty if there was no file.
    const QByteArray& fingerprint() const { return known_; }
    void expect(const QByteArray& fingerprint) { known_ = fingerprint; }

    /// Reads the file only if its size or times are new.
    State glance();
    /// Reads it in any case, as some disks keep times only to the nearest two seconds.
    State inspect();

    /// The first window to ask holds the file until its watch ends. Nothing is written beside the file.
    bool isOpenElsewhere();

private:
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;

    Stamp stampNow() const;
    State state() const;

    QString path_;
    QLockFile lock_;
    Stamp stamp_;
    QByteArray seen_;
    QByteArray known_;
};

} // namespace understudy
