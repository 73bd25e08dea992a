#include "app/window/effects/stage_effects.h"

#include "app/window/effects/pops.h"
#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "app/window/sound/speaker.h"

#include <QEvent>

namespace understudy {
namespace {

QPushButton* makeMuteButton(QAction* mute, QWidget& stage) {
    QPushButton* button = makeButton({}, {}, "pill");
    button->setParent(&stage);
    button->setAccessibleName(mute->iconText());
    button->setCheckable(true);
    button->setIconSize({18, 18});
    button->setFixedSize(36, 32);
    const auto follow = [button, mute] {
        button->setIcon(mute->icon());
        button->setToolTip(mute->toolTip());
        button->setChecked(mute->isChecked());
    };
    follow();
    QObject::connect(mute, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, mute, &QAction::trigger);
    return button;
}

} // namespace

StageEffects::StageEffects(Stage& stage, FrameClock& clock)
    : QObject(&stage), stage_(stage), ticker_(clock, [this](Duration elapsed) { advance(elapsed); }),
      bubble_(new MessageBubble(stage)), mute_(Speaker::instance().makeMuteAction(this)),
      muteButton_(makeMuteButton(mute_, stage)) {
    stage.installEventFilter(this);
    connect(&stage, &Stage::painted, this, &StageEffects::paint);
}

StageEffects::~StageEffects() { Speaker::instance().hush(); }

void StageEffects::show(const std::vector<Feedback>& ticks, const Game& game) {
    for (const Feedback& feedback : ticks) {
        flourishes_.add(feedback, game);
        for (const Remark& remark : feedback.remarks)
            if (remark.form == Remark::Form::Sound)
                Speaker::instance().play(remark.text, game);
    }
    refresh();
}

void StageEffects::clear() {
    flourishes_ = {};
    Speaker::instance().hush();
    refresh();
    stage_.update();
}

void StageEffects::setPlaying(bool playing) {
    playing_ = playing;
    refresh();
}

void StageEffects::setAside(bool aside) {
    aside_ = aside;
    refresh();
}

void StageEffects::advance(Duration elapsed) {
    if (!flourishes_.pops().empty())
        stage_.update();
    flourishes_.agePops(elapsed);
    if (playing_)
        flourishes_.ageNotes(elapsed);
    refresh();
}

void StageEffects::refresh() {
    QStringList messages;
    if (!aside_)
        for (const Flourishes::Note& note : flourishes_.notes())
            messages << textOf(note.text).simplified();
    bubble_->showMessages(messages);
    ticker_.setRunning(!flourishes_.pops().empty() || (playing_ && !flourishes_.notes().empty()));
}

void StageEffects::paint(Canvas& canvas) const {
    for (const Flourishes::Pop& pop : flourishes_.pops())
        paintPop(canvas, pop);
}

bool StageEffects::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        muteButton_->move(stage_.width() - muteButton_->width() - 8, 8);
        bubble_->takePlace();
    }
    return QObject::eventFilter(watched, event);
}

} // namespace understudy
