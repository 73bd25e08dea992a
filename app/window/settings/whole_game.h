#pragma once

#include "app/window/frame_clock.h"
#include "app/window/play/best_score.h"
#include "app/window/studio/menu_items.h"
#include "app/window/studio/playback.h"

#include <QAction>
#include <QPointer>
#include <QWidget>

namespace understudy {

class PlayerWindow;

/// What a studio offers for its game as a whole: the settings, and playing it from its title screen. It has a
/// button for each, owns the windows that they open, and keeps the game's best score.
class WholeGame : public QWidget {
    Q_OBJECT

public:
    WholeGame(Document& document, Playback& playback, FrameClock& clock, MenuItems& menus);

private:
    void openSettings();
    void openPlayer();
    void followState();

    Document& document_;
    Playback& playback_;
    FrameClock& clock_;

    BestScore best_;
    QAction* settings_;
    QAction* play_;
    QPointer<PlayerWindow> player_;
};

} // namespace understudy
