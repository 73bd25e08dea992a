#pragma once

#include "app/files/file_watch.h"
#include "app/window/safety/notice_bar.h"

namespace understudy {

/// Says when the open game's file has changed, has gone or is open in another window, once for each time.
class FileWarnings : public QObject {
    Q_OBJECT

public:
    explicit FileWarnings(QBoxLayout& column);

    /// Takes what the file holds now as the game's own. With an empty path, watches nothing.
    void watch(const QString& path);
    /// As `FileWatch` has them.
    QByteArray fingerprint() const { return watch_ ? watch_->fingerprint() : QByteArray(); }
    void expect(const QByteArray& fingerprint);

    void look();
    /// Whether saving to the path would replace what something else has put in the game's file.
    bool wouldOverwrite(const QString& path);

Q_SIGNALS:
    /// The file is gone or will not open, so the game is nowhere but in the window.
    void fileLost();
    void reloadWanted();
    void keepWanted();
    void saveWanted();
    void saveAsWanted();

private:
    void tellOf(FileWatch::State state);

    NoticeBar* changes_;
    NoticeBar* twice_;
    QString path_;
    std::optional<FileWatch> watch_;
    FileWatch::State told_ = FileWatch::State::AsKnown;
    bool isOpenTwice_ = false;
};

} // namespace understudy
