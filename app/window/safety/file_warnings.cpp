#include "app/window/safety/file_warnings.h"

#include "app/files/game_file.h"

#include <QDir>

namespace understudy {

FileWarnings::FileWarnings(QBoxLayout& column)
    : changes_(new NoticeBar(column, "take-care")), twice_(new NoticeBar(column, "copy")) {}

void FileWarnings::watch(const QString& path) {
    // Saving is no reason to hear again that the game is open twice.
    if (!isSameFile(std::exchange(path_, path), path)) {
        isOpenTwice_ = false;
        twice_->hide();
    }
    watch_.reset();
    if (!path.isEmpty())
        watch_.emplace(path);
    told_ = FileWatch::State::AsKnown;
    changes_->hide();
    look();
}

void FileWarnings::expect(const QByteArray& fingerprint) {
    if (watch_)
        watch_->expect(fingerprint);
    look();
}

void FileWarnings::look() {
    if (!watch_)
        return;
    if (const FileWatch::State state = watch_->glance(); std::exchange(told_, state) != state)
        tellOf(state);
    const bool wasOpenTwice = std::exchange(isOpenTwice_, watch_->isOpenElsewhere());
    if (!isOpenTwice_)
        twice_->hide();
    else if (!wasOpenTwice)
        twice_->tell(tr("This game is open in another window too. Make your changes in just one of them."),
                     {{tr("OK")}});
}

bool FileWarnings::wouldOverwrite(const QString& path) {
    return isSameFile(path, path_) && watch_->inspect() == FileWatch::State::Changed;
}

void FileWarnings::tellOf(FileWatch::State state) {
    changes_->hide();
    if (state == FileWatch::State::AsKnown)
        return;
    const QString where = QDir::toNativeSeparators(path_);
    const NoticeBar::Response saveAnother{tr("Save mine as another…"), [this] { Q_EMIT saveAsWanted(); }};
    const NoticeBar::Response saveAgain{tr("Save it again"), [this] { Q_EMIT saveWanted(); }};
    const NoticeBar::Response reload{tr("Load the new one"), [this] { Q_EMIT reloadWanted(); }};
    const NoticeBar::Response keep{tr("Keep mine"), [this] {
                                       changes_->hide();
                                       Q_EMIT keepWanted();
                                   }};
    if (state == FileWatch::State::Gone) {
        changes_->tell(tr("This game's file has been moved or deleted. Your game is still here."),
                       {saveAgain, saveAnother, {tr("Not now")}}, where);
        Q_EMIT fileLost();
    } else if (const Result<Game> game = loadGame(path_); !game) {
        changes_->tell(tr("This game's file has been changed, and will not open. Your game is still here."),
                       {saveAgain, saveAnother, {tr("Not now")}},
                       QString::fromStdString(game.error().message));
        Q_EMIT fileLost();
    } else {
        changes_->tell(tr("This game's file has been changed somewhere else."), {reload, keep, saveAnother},
                       where);
    }
}

} // namespace understudy
