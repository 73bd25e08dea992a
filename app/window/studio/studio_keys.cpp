#include "app/window/studio/studio_keys.h"

#include <QApplication>

namespace understudy {

StudioKeys::StudioKeys(Studio& studio, Toolbox& toolbox)
    : QObject(studio.controls().stage), studio_(studio), controls_(studio.controls()), game_(studio),
      hand_(new KeyHand(studio.document(), studio.draft(), *controls_.stage, toolbox)),
      clicker_(new KeyClicker(*controls_.stage)) {
    controls_.stage->setFocusPolicy(Qt::StrongFocus);
    studio.installEventFilter(this);
    connect(&game_, &KeyCatcher::changed, &studio.playback(), &Playback::takeKey);
    connect(&game_, &KeyCatcher::lost, &studio.playback(), &Playback::lookAway);
    connect(hand_, &KeyHand::kindWanted, controls_.shelf, &Shelf::focusOnList);
    keepFocusOnStage();

    connect(&studio.mode(), &StudioMode::changed, this, &StudioKeys::share);
    connect(&studio.document(), &Document::questionChanged, this, &StudioKeys::share);
    connect(&studio.playback(), &Playback::stateChanged, this, &StudioKeys::share);
    connect(controls_.causes, &CausePicker::opened, this, &StudioKeys::share);
    connect(controls_.causes, &CausePicker::closed, this, &StudioKeys::share);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (studio_.isVisible())
            share();
    });
}

void StudioKeys::keepFocusOnStage() {
    const auto focusOnStage = [this] { controls_.stage->setFocus(); };
    const Playback& playback = studio_.playback();
    connect(&playback, &Playback::stateChanged, this, [&playback, focusOnStage] {
        if (playback.isMoving() && !playback.isLed())
            focusOnStage();
    });
    // A hand that is still playing when the question comes must not press whichever button has the focus.
    connect(&studio_.document(), &Document::questionOpened, this, focusOnStage);
    // Nor must the focus fall to the neighbour of a button that went with its question.
    connect(&studio_.document(), &Document::questionChanged, this, [this, focusOnStage] {
        if (!studio_.document().hasQuestion() && !studio_.mode().isDrawing())
            focusOnStage();
    });
    connect(controls_.causes, &CausePicker::closed, this, focusOnStage);
    connect(controls_.counting, &CountPopover::closed, this, focusOnStage);
}

/// A click never gives a button the focus, so whoever has gone to one while the game is still means to use
/// it.
void StudioKeys::share() {
    const Playback& playback = studio_.playback();
    const QWidget* focus = studio_.window()->focusWidget();
    const bool isInPlay =
        !studio_.mode().isDrawing() && !studio_.document().hasQuestion() && !controls_.causes->isVisible();
    game_.setListening(isInPlay && (playback.isMoving() || playback.isLed() || focus == nullptr ||
                                    focus == controls_.stage));
    clicker_->setEnabled(isInPlay && !playback.isLed());
    hand_->setEnabled(!playback.isLed());
}

/// These are the keys that nothing within the studio has taken.
bool StudioKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || studio_.playback().isLed())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (key.isAutoRepeat())
        return false;
    if (isEnter(key) && button != nullptr)
        button->click();
    else if (key.matches(QKeySequence::Cancel) && studio_.playback().isMoving())
        studio_.playback().pause();
    else if (key.matches(QKeySequence::Cancel))
        studio_.setFocus();
    else
        return false;
    return true;
}

} // namespace understudy
