#include "app/window/shell/game_keeper.h"

#include "app/files/game_file.h"
#include "app/window/gallery/recent_games.h"
#include "app/window/look/words.h"

#include <QEvent>
#include <QFileInfo>

namespace understudy {

GameKeeper::GameKeeper(QWidget& window, QBoxLayout& notices, FrameClock::Driven driven)
    : dialogs_(window), clock_(new SafetyClock(driven, &window)),
      autosave_(new Autosave(*clock_, std::bind_front(&GameKeeper::describe, this), &window)),
      warnings_(notices), offers_(notices), wayBack_(new NoticeBar(notices, "undo")),
      trouble_(new NoticeBar(notices, "take-care")), saved_(new SavedBadge(window, *clock_)) {
    window.installEventFilter(this);
    connect(clock_, &SafetyClock::secondPassed, &warnings_, &FileWarnings::look);
    connect(&warnings_, &FileWarnings::fileLost, this, &GameKeeper::markUnsaved);
    connect(&warnings_, &FileWarnings::keepWanted, this, &GameKeeper::markUnsaved);
    connect(&warnings_, &FileWarnings::reloadWanted, this, &GameKeeper::reload);
    connect(&warnings_, &FileWarnings::saveWanted, this, &GameKeeper::save);
    connect(&warnings_, &FileWarnings::saveAsWanted, this, &GameKeeper::saveAs);
    connect(&offers_, &RecoveryOffers::recoveryWanted, this, &GameKeeper::recover);
    connect(&offers_, &RecoveryOffers::removalWanted, this, &GameKeeper::throwAway);
    connect(autosave_, &Autosave::worked, trouble_, &QWidget::hide);
    connect(autosave_, &Autosave::failed, this, [this](const Problem& why) {
        trouble_->tell(tr("I can't keep a spare copy of your work just now, so remember to press Save."),
                       {{tr("OK")}}, textOf(why));
    });
}

void GameKeeper::follow(Document* document) {
    wayBack_->hide();
    trouble_->hide();
    const bool dropsWork = document_ != nullptr && document_->hasUnsavedWork();
    if (dropsWork && (document == nullptr || isSameFile(document->path(), document_->path())))
        offerWayBack();
    document_ = document;
    autosave_->follow(document);
    warnings_.watch(document ? document->path() : QString());
    offerLostWork();
}

bool GameKeeper::save() { return document_->path().isEmpty() ? saveAs() : saveTo(document_->path()); }

bool GameKeeper::saveAs() {
    const QString path = dialogs_.askWhereToSave(*document_);
    return !path.isEmpty() && saveTo(path);
}

bool GameKeeper::mayClose() {
    warnings_.look();
    if (document_ == nullptr || !document_->hasUnsavedWork())
        return true;
    const FileDialogs::Closing choice = dialogs_.askBeforeClosing(document_->title());
    return choice == FileDialogs::Closing::Discard || (choice == FileDialogs::Closing::Save && save());
}

void GameKeeper::retire() {
    warnings_.watch({});
    autosave_->follow(nullptr);
}

void GameKeeper::rescue() {
    warnings_.look();
    autosave_->flush();
}

bool GameKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Some desktops log out by taking the display away, which ends the program with no warning but this.
    if (event->type() == QEvent::WindowDeactivate)
        autosave_->hurry();
    else if (event->type() == QEvent::WindowActivate && document_ == nullptr)
        offerLostWork();
    return false;
}

bool GameKeeper::saveTo(const QString& path) {
    if (warnings_.wouldOverwrite(path)) {
        const FileDialogs::Clash choice = dialogs_.askAboutClash(path);
        if (choice == FileDialogs::Clash::Reload)
            reload();
        if (choice != FileDialogs::Clash::Replace)
            return choice == FileDialogs::Clash::SaveAnother && saveAs();
    }
    if (const Result<> saved = saveGame(document_->game(), path); !saved) {
        dialogs_.complain(tr("Your game was not saved. It is still open, so try Save As and another place."),
                          saved.error());
        return false;
    }
    document_->markKept(path);
    warnings_.watch(path);
    rememberGame(path);
    saved_->flash(path);
    return true;
}

void GameKeeper::reload() {
    if (const std::optional<OpenedGame> opened = dialogs_.open(document_->path()))
        Q_EMIT gameWanted(*opened);
}

void GameKeeper::markUnsaved() {
    document_->markUnkept();
    autosave_->noteChange();
    Q_EMIT becameUnsaved();
}

RecoveryNote GameKeeper::describe() const {
    const QString& path = document_->path();
    return {document_->title(), path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(),
            warnings_.fingerprint()};
}

void GameKeeper::offerLostWork() {
    if (document_)
        offers_.offerFor(document_->path());
    else
        offers_.offerAll();
}

void GameKeeper::offerWayBack() {
    const auto undo = [this, game = document_->game(), note = describe()] {
        if (mayClose())
            bringBack(game, note);
    };
    wayBack_->tell(tr("Your changes to \"%1\" were not saved. Was that a slip?").arg(document_->title()),
                   {{tr("Bring them back"), undo}, {tr("No, that's fine")}});
}

void GameKeeper::bringBack(Game game, const RecoveryNote& note) {
    Q_EMIT gameWanted({std::move(game), note.path});
    warnings_.expect(note.fingerprint);
    markUnsaved();
}

void GameKeeper::recover(const LostWork& work) {
    // Another window may have taken it since it was offered.
    if (const auto copy = std::make_shared<RecoveryCopy>(work.id); copy->hold()) {
        if (Result<Game> game = copy->read(); !game) {
            dialogs_.complain(tr("I'm sorry: that copy cannot be opened. Your saved games are as they were."),
                              game.error());
        } else if (mayClose()) {
            bringBack(std::move(*game), work.note);
            autosave_->adopt(copy);
        }
    }
    offerLostWork();
}

void GameKeeper::throwAway(const LostWork& work) {
    if (RecoveryCopy copy(work.id); copy.hold() && dialogs_.mayThrowAway(RecoveryOffers::titleOf(work)))
        copy.remove();
    offerLostWork();
}

} // namespace understudy
