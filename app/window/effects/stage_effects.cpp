#include "app/window/effects/stage_effects.h"

#include "app/window/effects/pops.h"
#include "app/window/look/words.h"
#include "app/window/sound/speaker.h"

namespace understudy {

StageEffects::StageEffects(Stage& stage, FrameClock& clock)
    : QObject(&stage), stage_(stage), ticker_(clock, [this](Duration elapsed) { advance(elapsed); }),
      bubble_(new MessageBubble(stage)) {
    connect(&stage, &Stage::viewChanged, bubble_, &MessageBubble::takePlace);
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

} // namespace understudy
