#include "app/window/settings/whole_game.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/luck.h"
#include "app/window/play/player_window.h"
#include "app/window/settings/game_settings.h"

namespace understudy {

WholeGame::WholeGame(Document& document, Playback& playback, FrameClock& clock, MenuItems& menus)
    : document_(document), playback_(playback), clock_(clock), best_(document.path(), document.game()),
      settings_(new QAction(lineIcon("settings"), tr("Game &Settings…"), this)),
      play_(new QAction(lineIcon("whole-game"), tr("Play the &Whole Game"), this)) {
    settings_->setIconText(tr("Settings"));
    settings_->setShortcut(Qt::CTRL | Qt::Key_Comma);
    settings_->setToolTip(tr("The title screen, the counters and the camera"));
    settings_->setMenuRole(QAction::NoRole);
    play_->setIconText(tr("Whole game"));
    play_->setShortcut(Qt::Key_F5);
    play_->setToolTip(tr("Play the whole game, from its title screen (F5)"));
    QHBoxLayout* row = makeRow(this);
    for (QAction* action : {settings_, play_}) {
        action->setIconVisibleInMenu(false);
        menus.game.append(action);
        row->addWidget(makeActionButton(action));
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(settings_, &QAction::triggered, this, &WholeGame::openSettings);
    connect(play_, &QAction::triggered, this, &WholeGame::openPlayer);
    connect(&document, &Document::kept, this, [this] { best_.followTo(document_.path(), document_.game()); });
    connect(&document, &Document::questionChanged, this, &WholeGame::followState);
    connect(&playback, &Playback::stateChanged, this, &WholeGame::followState);
}

void WholeGame::followState() {
    // New counters begin the level again, which would throw away an answer that has been begun.
    settings_->setEnabled(!playback_.isLed() && document_.gestureCount() == 0);
    play_->setEnabled(!playback_.isLed());
    // An answer needs the room.
    setHidden(document_.hasQuestion());
}

void WholeGame::openSettings() {
    playback_.lookAway();
    (new GameSettings(document_, best_, this))->open();
}

void WholeGame::openPlayer() {
    playback_.lookAway();
    // One that is still open has the game as it was.
    if (player_)
        player_->close();
    Game game = document_.game();
    game.title = document_.title().toStdString();
    player_ = new PlayerWindow(std::move(game), clock_, {windowLuck().generate64(), best_.value()});
    connect(player_, &PlayerWindow::bestBeaten, this, [this](int score) { best_.offer(score); });
    player_->setParent(this, Qt::Window);
    player_->setAttribute(Qt::WA_DeleteOnClose);
    QRect place({}, window()->size() * 0.85);
    place.moveCenter(window()->geometry().center());
    player_->setGeometry(place);
    player_->show();
    player_->activateWindow();
}

} // namespace understudy
