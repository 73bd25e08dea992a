#pragma once

#include "app/window/effects/stage_effects.h"
#include "app/window/frame_clock.h"
#include "app/window/play/endless_supply.h"
#include "app/window/play/key_catcher.h"
#include "app/window/play/player_bar.h"
#include "app/window/play/player_mouse.h"
#include "app/window/play/player_screens.h"
#include "app/window/stage/stage.h"
#include "app/window/tools/key_clicker.h"

namespace understudy {

/// A game alone, from its title screen, with no editor and no questions. It only presents what `Player`
/// decides.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    PlayerWindow(Game game, FrameClock& clock, Player::Options options = {});

    const Player& player() const { return player_; }
    /// As `Player::goEndless`.
    void goEndless();

Q_SIGNALS:
    void bestBeaten(int score);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addButtons();
    void addHints();
    void takeKey(KeyChange change);
    void addMouse();
    void takePress(QPointF point);
    void advance(Duration elapsed);
    /// Has the player do it, and shows what comes of that.
    void perform(void (Player::*deed)());
    void refresh();
    void showScreen();

    Player player_;
    EndlessSupply supply_{player_};
    int announcedBest_;
    Ticker ticker_;
    KeyCatcher keys_{*this};
    PlayerBar* bar_ = new PlayerBar;
    Stage* stage_;
    PlayerScreens* screens_;
    StageEffects* effects_;
    KeyClicker* clicker_;
    PlayerMouse* mouse_;
    QAction* pause_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* leave_ = nullptr;
    QAction* fullScreen_ = nullptr;
    Player::Screen shown_ = Player::Screen::Title;
};

} // namespace understudy
