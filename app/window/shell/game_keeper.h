#pragma once

#include "app/window/safety/autosave.h"
#include "app/window/safety/file_warnings.h"
#include "app/window/safety/recovery_offers.h"
#include "app/window/safety/saved_badge.h"
#include "app/window/shell/file_dialogs.h"

namespace understudy {

/// Sees that no work is lost: it saves the open game, asks before it closes, and brings back what a crash
/// or a slip took away.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    /// Its notices go in the column.
    GameKeeper(QWidget& window, QBoxLayout& notices, FrameClock::Driven driven);

    /// Lets the last game go for good, and looks after this one. Null stands for the gallery.
    void follow(Document* document);

    // These say whether the game was saved.
    bool save();
    bool saveAs();

    /// Offers to save any unsaved work, and says whether the game may now be closed.
    bool mayClose();
    /// For when the window closes with the maker's consent: no recovery copy is left.
    void retire();
    /// For when the program is about to end unasked.
    void rescue();

Q_SIGNALS:
    /// Whoever shows the game must have called `follow` by the time that this returns.
    void gameWanted(const understudy::OpenedGame& opened);
    void becameUnsaved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool saveTo(const QString& path);
    void reload();
    void markUnsaved();
    RecoveryNote describe() const;
    void offerLostWork();
    void offerWayBack();
    void bringBack(Game game, const RecoveryNote& note);
    void recover(const LostWork& work);
    void throwAway(const LostWork& work);

    FileDialogs dialogs_;
    SafetyClock* clock_;
    Autosave* autosave_;
    FileWarnings warnings_;
    RecoveryOffers offers_;
    NoticeBar* wayBack_;
    NoticeBar* trouble_;
    SavedBadge* saved_;
    Document* document_ = nullptr;
};

} // namespace understudy
