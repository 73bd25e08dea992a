#include "app/window/studio/transport.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"

namespace understudy {
namespace {

/// The platform's own, and the one that people bring from other platforms.
QList<QKeySequence> redoKeys() {
    QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence familiar(Qt::CTRL | Qt::Key_Y); !keys.contains(familiar))
        keys.append(familiar);
    return keys;
}

} // namespace

Transport::Transport(Document& document, Playback& playback, StudioMode& mode, CausePicker& causes,
                     TimelineBar* timeline)
    : document_(document), playback_(playback), mode_(mode),
      draw_(makeAction(tr("&Draw"), "draw-mode", {Qt::CTRL | Qt::Key_D},
                       tr("Change the board and its things"))),
      play_(makeAction(tr("&Play"), "play", {Qt::CTRL | Qt::Key_P}, tr("Play or pause"))),
      step_(makeAction(tr("&Step"), "step", {Qt::CTRL | Qt::Key_Period}, tr("Move on by one hop"))),
      restart_(
          makeAction(tr("&Restart"), "restart", {Qt::CTRL | Qt::Key_R}, tr("Begin again. The rules stay"))),
      slow_(makeAction(tr("S&low"), "slow", {Qt::CTRL | Qt::Key_L}, tr("Play in slow motion"))),
      tryIt_(makeAction(tr("&Try it"), "try", {Qt::CTRL | Qt::Key_T}, tr("Play without any questions"))),
      undo_(makeAction(tr("&Undo"), "undo", QKeySequence::keyBindings(QKeySequence::Undo),
                       tr("Take back the last thing that you did"))),
      redo_(makeAction(tr("&Redo"), "redo", redoKeys(), tr("Bring back what you took back"))),
      show_(makeAction(tr("&Show something"), "show", {Qt::CTRL | Qt::Key_E},
                       tr("Show what should happen, and I will work out when"))),
      when_(makeAction(tr("&When…"), "pair", {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                       tr("Pick a moment from pictures, and show what happens then"))),
      wrong_(makeAction(tr("&That was wrong"), "wrong", {Qt::CTRL | Qt::Key_K},
                        tr("Go back to what just happened, and show the right way"))),
      lookBack_(makeAction(tr("&Look back"), "now", {Qt::CTRL | Qt::Key_B},
                           tr("Go along the timeline with the arrow keys"))),
      playButton_(makeButton({}, {}, "primary")) {
    draw_->setCheckable(true);
    slow_->setCheckable(true);
    tryIt_->setCheckable(true);
    addButtons(timeline);
    joinTeaching(causes, timeline);

    connect(draw_, &QAction::triggered, &mode, &StudioMode::setDrawing);
    connect(&mode, &StudioMode::changed, this, &Transport::enableActions);
    connect(play_, &QAction::triggered, this, &Transport::togglePlay);
    connect(playButton_, &QPushButton::clicked, play_, &QAction::trigger);
    connect(step_, &QAction::triggered, &playback, &Playback::step);
    connect(restart_, &QAction::triggered, this, [this] { document_.start(); });
    connect(slow_, &QAction::triggered, &playback, &Playback::setSlow);
    connect(tryIt_, &QAction::triggered, this, &Transport::setTrying);
    connect(undo_, &QAction::triggered, this, [this] { goThroughHistory(command::Undo{}); });
    connect(redo_, &QAction::triggered, this, [this] { goThroughHistory(command::Redo{}); });
    connect(&playback, &Playback::stateChanged, this, &Transport::showState);
    connect(&document, &Document::applied, this, &Transport::enableActions);
    showState();
}

QAction* Transport::makeAction(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                               const QString& tip) {
    auto* action = new QAction(lineIcon(icon), text, this);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    action->setToolTip(QString("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
    return action;
}

void Transport::addButtons(TimelineBar* timeline) {
    QHBoxLayout* row = makeRow(this, {.gap = 4});
    playButton_->setFixedWidth(108);
    playButton_->setToolTip(play_->toolTip());
    row->addWidget(makeActionToolButton(draw_));
    row->addWidget(playButton_);
    for (QAction* action : {step_, restart_, slow_, tryIt_})
        row->addWidget(makeActionToolButton(action));
    row->addSpacing(4);
    row->addWidget(timeline, 1);
    row->addSpacing(4);
    for (QAction* action : {wrong_, show_})
        row->addWidget(makeActionButton(action));
    row->addWidget(makeActionToolButton(when_));
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFixedHeight(buttonOf(*when_)->maximumHeight());
}

void Transport::joinTeaching(CausePicker& causes, TimelineBar* timeline) {
    // These look alive during a lesson, whose hand presses them, but then they do nothing.
    const auto join = [this](QAction* action, auto deed) {
        connect(action, &QAction::triggered, this, [this, deed] {
            if (playback_.isLed())
                return;
            mode_.setDrawing(false);
            deed();
        });
    };
    join(show_, [this] { document_.send(command::Teach{}); });
    join(wrong_, [this] { takeBackLastEvent(); });
    join(when_, [this, &causes] {
        playback_.pause();
        if (causes.isVisible())
            causes.hide();
        else
            causes.offer(*buttonOf(*when_));
    });
    join(lookBack_, [this, timeline] {
        playback_.pause();
        timeline->setFocus();
    });
}

void Transport::takeBackLastEvent() {
    if (const std::optional<Mark> last = document_.session().lastEvent())
        document_.send(command::Rewind{last->id});
    else
        Q_EMIT document_.refused(
            tr("Nothing has happened yet. If something should have, press \"Show something\"."));
}

void Transport::togglePlay() {
    if (playback_.isMoving())
        playback_.pause();
    else
        playback_.play();
}

void Transport::setTrying(bool trying) {
    if (document_.send(command::SetAsking{!trying}) && trying)
        playback_.play();
}

void Transport::goThroughHistory(const Command& command) {
    // A game that ran on would soon ask something, and the next Undo would take back another thing than
    // meant.
    if (document_.send(command) && !document_.hasQuestion())
        playback_.pause();
}

void Transport::showState() {
    const bool moving = playback_.isMoving();
    play_->setText(moving ? tr("&Pause") : tr("&Play"));
    playButton_->setText(play_->iconText());
    playButton_->setAccessibleName(play_->iconText());
    playButton_->setIcon(lineIcon(moving ? "pause" : "play", QPalette::HighlightedText));
    enableActions();
}

void Transport::enableActions() {
    const Session& session = document_.session();
    const bool free = !playback_.isLed();
    play_->setEnabled(free && !document_.hasQuestion());
    playButton_->setEnabled(play_->isEnabled());
    step_->setEnabled(free && (playback_.isMoving() || playback_.state() == Playback::State::Paused));
    for (QAction* action : {restart_, slow_, tryIt_})
        action->setEnabled(free);
    tryIt_->setChecked(!session.isAsking());
    undo_->setEnabled(free && session.canUndo());
    redo_->setEnabled(free && session.canRedo());
    // Each of these would throw away an answer that has been begun.
    const bool mayLeave = document_.gestureCount() == 0;
    draw_->setEnabled(free && mayLeave);
    draw_->setChecked(mode_.isDrawing());
    show_->setEnabled(mayLeave);
    when_->setEnabled(mayLeave);
    wrong_->setEnabled(mayLeave && session.tick() > 0);
    lookBack_->setEnabled(mayLeave && session.timeline().end() > 0);
}

} // namespace understudy
