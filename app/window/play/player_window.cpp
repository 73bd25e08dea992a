#include "app/window/play/player_window.h"

#include "app/window/help/manual_window.h"
#include "app/window/hint/hint_giver.h"
#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/sound/mute.h"

namespace understudy {

PlayerWindow::PlayerWindow(Game game, FrameClock& clock, Player::Options options)
    : player_(std::move(game), options), announcedBest_(options.best),
      ticker_(clock, [this](Duration elapsed) { advance(elapsed); }),
      stage_(new Stage({player_.world(), player_.rules(), player_.frame()})),
      screens_(new PlayerScreens(player_, stage_)), effects_(new StageEffects(*stage_, clock)),
      clicker_(new KeyClicker(*stage_)), mouse_(new PlayerMouse(*stage_, PlayerMouse::Untaught::Ignored)) {
    setWindowTitle(plainTitle(textOf(player_.rules().game().title)));
    setObjectName("player");
    setAttribute(Qt::WA_StyledBackground);
    setStyleSheet(QString("#player { background: %1; }").arg(hue::wings.name()));
    setMinimumSize(720, 440);
    QVBoxLayout* column = makeColumn(this, {.gap = 0});
    column->addWidget(bar_);
    column->addWidget(stage_);
    stage_->setFocusPolicy(Qt::StrongFocus);
    addButtons();
    addHints();
    addMouse();
    connect(&keys_, &KeyCatcher::changed, this, &PlayerWindow::takeKey);
    connect(&keys_, &KeyCatcher::lost, this, [this] { perform(&Player::pause); });
    connect(screens_, &PlayerScreens::accepted, this, [this] { perform(&Player::proceed); });
    connect(screens_, &PlayerScreens::endlessWanted, this, &PlayerWindow::goEndless);
    connect(&supply_, &EndlessSupply::changed, this, [this] {
        screens_->setShortage(supply_.shortage());
        refresh();
    });
    showScreen();
}

void PlayerWindow::goEndless() { perform(&Player::goEndless); }

void PlayerWindow::addButtons() {
    pause_ = bar_->addButton(tr("Pause"), "pause", Qt::CTRL | Qt::Key_P);
    hint_ = bar_->addButton(tr("Hint"), "hint", Qt::Key_F7);
    restart_ = bar_->addButton(tr("Restart level"), "restart", Qt::CTRL | Qt::Key_R);
    leave_ = bar_->addButton(tr("Title screen"), "home", Qt::CTRL | Qt::Key_Home);
    makeMuteToggle(*bar_->addButton(tr("Mute"), "sound", {}));
    fullScreen_ = bar_->addButton(tr("Full screen"), "full-screen", Qt::Key_F11);
    QAction* quit = bar_->addButton(tr("Close"), "close", Qt::CTRL | Qt::Key_Q);
    quit->setShortcuts({quit->shortcut(), Qt::CTRL | Qt::Key_W});
    pause_->setCheckable(true);
    fullScreen_->setCheckable(true);
    connect(pause_, &QAction::triggered, this,
            [this](bool paused) { perform(paused ? &Player::pause : &Player::proceed); });
    connect(restart_, &QAction::triggered, this, [this] { perform(&Player::restart); });
    connect(leave_, &QAction::triggered, this, [this] { perform(&Player::leave); });
    connect(fullScreen_, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(quit, &QAction::triggered, this, &QWidget::close);
    addAction(tr("Manual"), QKeySequence(Qt::Key_F1), this, [this] { ManualWindow::showFor(*this); });
    stage_->addActions(bar_->actions());
    stage_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void PlayerWindow::addHints() {
    auto* hints = new HintGiver(*stage_);
    connect(hint_, &QAction::triggered, this, [this, hints] {
        perform(&Player::pause);
        hints->give();
    });
    connect(leave_, &QAction::triggered, hints, &HintGiver::dismiss);
    connect(hints, &HintGiver::toggled, screens_, &PlayerScreens::keepStageClear);
    connect(hints, &HintGiver::restartWanted, restart_, &QAction::trigger);
}

void PlayerWindow::takeKey(KeyChange change) {
    player_.input(change);
    refresh();
}

void PlayerWindow::addMouse() {
    if (takesStrokes(player_.rules()))
        stage_->setCursor(Qt::CrossCursor);
    connect(stage_, &Stage::pressed, this, &PlayerWindow::takePress);
    connect(mouse_, &PlayerMouse::clicked, this, [this](Cell cell) { player_.click(cell); });
    connect(mouse_, &PlayerMouse::drew, this, [this](const std::vector<Spot>& path) {
        player_.stroke(path);
        refresh();
    });
}

void PlayerWindow::takePress(QPointF point) {
    if (shown_ == Player::Screen::Playing || shown_ == Player::Screen::Ready)
        mouse_->press(point);
}

void PlayerWindow::advance(Duration elapsed) {
    if (const std::optional<Spot> pointer = mouse_->pointer())
        player_.pointAt(*pointer);
    player_.advance(elapsed);
    refresh();
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Cancel)) {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
        perform(&Player::pause);
    } else if (isEnter && !event->isAutoRepeat() && !player_.needsTime() &&
               shown_ != Player::Screen::Waiting) {
        perform(&Player::proceed);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PlayerWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange && fullScreen_ != nullptr)
        fullScreen_->setChecked(isFullScreen());
    QWidget::changeEvent(event);
}

/// A game that never ends has a best score too.
void PlayerWindow::closeEvent(QCloseEvent* /*event*/) { perform(&Player::leave); }

void PlayerWindow::perform(void (Player::*deed)()) {
    (player_.*deed)();
    refresh();
}

void PlayerWindow::refresh() {
    supply_.follow();
    stage_->setScene({player_.world(), player_.rules(), player_.frame()});
    ticker_.setRunning(player_.needsTime());
    if (std::exchange(shown_, player_.screen()) != player_.screen())
        showScreen();
    effects_->show(player_.takeFeedback(), player_.rules().game());
    if (std::exchange(announcedBest_, player_.best()) < player_.best())
        Q_EMIT bestBeaten(player_.best());
}

void PlayerWindow::showScreen() {
    using enum Player::Screen;
    // A button that is about to go would hand the focus to its neighbour, and Enter would press that.
    stage_->setFocus();
    screens_->refresh();
    effects_->setPlaying(shown_ == Playing);
    if (shown_ == Title || shown_ == Ready)
        effects_->clear();
    clicker_->setEnabled(shown_ == Playing);
    if (shown_ != Playing)
        mouse_->cancel();
    bar_->setPlace(screens_->place());
    pause_->setEnabled(shown_ == Playing || shown_ == Paused);
    pause_->setChecked(shown_ == Paused);
    hint_->setEnabled(pause_->isEnabled() || shown_ == Ready);
    restart_->setEnabled(shown_ != Title && shown_ != GameWon && shown_ != GameOver && shown_ != Waiting);
    leave_->setEnabled(shown_ != Title);
}

} // namespace understudy
