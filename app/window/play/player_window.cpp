#include "app/window/play/player_window.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/play/key_words.h"

#include <QShortcut>

namespace understudy {

PlayerWindow::PlayerWindow(Game game, FrameClock& clock)
    : player_(std::move(game)), ticker_(clock,
                                        [this](Duration elapsed) {
                                            player_.advance(elapsed);
                                            refresh();
                                        }),
      stage_(new Stage({player_.world(), player_.rules(), player_.frame()})), banner_(new Banner(stage_)) {
    setWindowTitle(plainTitle(textOf(player_.rules().game().title)));
    setPalette(QPalette(hue::wings));
    makeColumn(this)->addWidget(stage_);
    stage_->setFocusPolicy(Qt::StrongFocus);
    stage_->setFocus();
    banner_->addNote(aboutControls(player_.rules()));
    addShortcuts();
    connect(&keys_, &KeyCatcher::changed, this, &PlayerWindow::takeKey);
    connect(&keys_, &KeyCatcher::lost, this, &PlayerWindow::pause);
    connect(stage_, &Stage::pressed, this, &PlayerWindow::takeClick);
    connect(banner_, &Banner::accepted, this, &PlayerWindow::proceed);
    refresh();
}

void PlayerWindow::addShortcuts() {
    const auto bind = [this](const QKeySequence& keys, auto action) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, action);
    };
    bind(Qt::Key_Escape, &PlayerWindow::pause);
    bind(Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    bind(Qt::CTRL | Qt::Key_Q, &QWidget::close);
    bind(Qt::CTRL | Qt::Key_R, [this] {
        paused_ = false;
        player_.restart();
        refresh();
    });
}

void PlayerWindow::takeKey(KeyChange change) {
    if (change.down && !isRunning()) {
        const bool waitsToBegin = paused_ || player_.screen() == Player::Screen::Ready;
        if (waitsToBegin || change.key == Key::Space)
            proceed();
        if (!waitsToBegin || change.key == Key::Space)
            return;
    }
    if (change.down ? held_.press(change.key) : held_.release(change.key))
        player_.input(change);
}

void PlayerWindow::takeClick(QPointF point) {
    if (const std::optional<Cell> cell = stage_->cellAt(point); cell && isRunning())
        player_.click(*cell);
}

void PlayerWindow::proceed() {
    if (!std::exchange(paused_, false)) {
        held_ = {};
        player_.proceed();
    }
    refresh();
}

void PlayerWindow::pause() {
    for (const Key key : held_.oldestFirst())
        player_.input({key, false});
    held_ = {};
    paused_ = player_.screen() == Player::Screen::Playing;
    refresh();
}

void PlayerWindow::refresh() {
    stage_->setScene({player_.world(), player_.rules(), player_.frame()});
    ticker_.setRunning(isRunning());
    if (isRunning())
        banner_->hide();
    else
        banner_->announce(headline(), player_.rules().game(), wayOn());
}

Sentence PlayerWindow::headline() const {
    switch (player_.screen()) {
    case Player::Screen::Ready:
        return say(player_.rules().game().levels.size() > 1 ? tr("Level %1").arg(player_.level() + 1)
                                                            : tr("Ready?"));
    case Player::Screen::Playing:
        return say(tr("Paused"));
    case Player::Screen::Stuck:
        return player_.trouble();
    default:
        return player_.frame().verdict;
    }
}

Banner::Next PlayerWindow::wayOn() const {
    switch (player_.screen()) {
    case Player::Screen::Ready:
    case Player::Screen::Playing:
        return Banner::Next::Play;
    case Player::Screen::LevelWon:
        return Banner::Next::NextLevel;
    default:
        return Banner::Next::PlayAgain;
    }
}

} // namespace understudy
