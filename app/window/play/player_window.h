#pragma once

#include "app/window/play/frame_clock.h"
#include "app/window/play/key_catcher.h"
#include "app/window/stage/banner.h"
#include "app/window/stage/stage.h"
#include "core/player/player.h"

namespace understudy {

/// A game alone, with no editor and no questions.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    PlayerWindow(Game game, FrameClock& clock);

    const Player& player() const { return player_; }

private:
    void addShortcuts();
    void takeKey(KeyChange change);
    void takeClick(QPointF point);
    void proceed();
    void pause();
    void refresh();
    Sentence headline() const;
    Banner::Next wayOn() const;
    bool isRunning() const { return player_.screen() == Player::Screen::Playing && !paused_; }

    Player player_;
    HeldKeys held_;
    bool paused_ = false;
    Ticker ticker_;
    KeyCatcher keys_{*this};
    Stage* stage_;
    Banner* banner_;
};

} // namespace understudy
