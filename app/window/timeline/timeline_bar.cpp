#include "app/window/timeline/timeline_bar.h"

#include "app/window/look/words.h"
#include "app/window/play/key_catcher.h"
#include "app/window/timeline/timeline_painter.h"
#include "core/actions/wording.h"

#include <QMouseEvent>

namespace understudy {
namespace {

constexpr double scrubSlipPixels = 5;
/// A wheel's notch is 120 of Qt's units, and so half a second.
constexpr int wheelUnitsPerTick = 4;

} // namespace

TimelineBar::TimelineBar(Document& document, Playback& playback, QWidget& surface)
    : document_(document), playback_(playback), menu_(document, playback, *this),
      bubble_(new Bubble(&surface)) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(200);
    letKeepKeys(*this);
    connect(&document, &Document::applied, this, &TimelineBar::follow);
    connect(&menu_, &EventMenu::ruleNamed, this, &TimelineBar::ruleNamed);
}

QPointF TimelineBar::pointOf(std::int64_t tick) const {
    return {ruler_.notchOf(std::clamp(tick, ruler_.first(), ruler_.last())), height() * 0.4};
}

void TimelineBar::follow() {
    // Going elsewhere in time would throw away an answer that has been begun.
    setEnabled(document_.gestureCount() == 0);
    ruler_.follow(now(), timeline().end(), width());
    choose(std::nullopt);
    update();
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    TimelinePainter painter(*this, ruler_);
    if (timeline().end() == 0) {
        painter.note(tr("All that happens will show up here"));
        return;
    }
    painter.track(now(), timeline().end());
    painter.playhead(now());
    const auto paintMark = [&](const Mark& mark, bool chosen) {
        if (isSlight(mark, rules()) && !chosen)
            painter.speck(mark.tick);
        else
            painter.mark(mark, timeline().recorded(mark.tick).rules.game(), chosen);
    };
    for (const Mark& mark : ruler_.marksInView(timeline(), rules()))
        paintMark(mark, false);
    if (chosen_)
        paintMark(*chosen_, true);
    if (hasOverview())
        painter.overview(timeline().end());
}

void TimelineBar::resizeEvent(QResizeEvent* /*event*/) { follow(); }

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || timeline().end() == 0)
        return;
    playback_.pause();
    pressedAt_ = event->position().x();
    const bool onOverview =
        hasOverview() && event->position().y() > height() - TimelinePainter::overviewHeight;
    grip_ = onOverview ? Grip::Overview : Grip::Pressed;
    if (onOverview)
        scrubTo(pressedAt_);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (grip_ == Grip::Pressed && std::abs(x - pressedAt_) > scrubSlipPixels)
        grip_ = Grip::Scrubbing;
    if (grip_ == Grip::None)
        hover(x);
    else if (grip_ != Grip::Pressed)
        scrubTo(x);
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || std::exchange(grip_, Grip::None) != Grip::Pressed)
        return;
    choose(std::nullopt);
    if (const std::vector<Mark> marks = ruler_.marksAt(pressedAt_, timeline(), rules()); marks.empty())
        scrubTo(pressedAt_);
    else
        menu_.open(marks, pressedAt_);
}

void TimelineBar::wheelEvent(QWheelEvent* event) {
    if (timeline().end() > 0)
        playback_.seek(now() - ((event->angleDelta().x() + event->angleDelta().y()) / wheelUnitsPerTick));
}

void TimelineBar::keyPressEvent(QKeyEvent* event) {
    const int key = playback_.isLed() ? Qt::Key_unknown : event->key();
    if (key == Qt::Key_unknown)
        QWidget::keyPressEvent(event);
    else if (const std::optional<std::int64_t> tick = tickFor(*event))
        playback_.seek(*tick);
    else if (key == Qt::Key_Left)
        goTo(markBefore(timeline(), now(), chosen_));
    else if (key == Qt::Key_Right)
        goTo(markAfter(timeline(), now(), chosen_));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && chosen_)
        menu_.open({*chosen_}, pointOf(chosen_->tick).x());
    else
        event->ignore();
}

std::optional<std::int64_t> TimelineBar::tickFor(const QKeyEvent& event) const {
    const bool fine = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_Left:
        return fine ? std::optional(now() - 1) : std::nullopt;
    case Qt::Key_Right:
        return fine ? std::optional(now() + 1) : std::nullopt;
    case Qt::Key_PageUp:
        return now() - ticksPerSecond;
    case Qt::Key_PageDown:
        return now() + ticksPerSecond;
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return timeline().end();
    default:
        return std::nullopt;
    }
}

void TimelineBar::leaveEvent(QEvent* /*event*/) { choose(std::nullopt); }

void TimelineBar::focusOutEvent(QFocusEvent* event) {
    choose(std::nullopt);
    QWidget::focusOutEvent(event);
}

void TimelineBar::scrubTo(double x) {
    const double ofAll = x / width() * static_cast<double>(timeline().end());
    playback_.seek(grip_ == Grip::Overview ? std::llround(ofAll) : ruler_.tickAt(x));
}

void TimelineBar::hover(double x) {
    const std::vector<Mark> marks = ruler_.marksAt(x, timeline(), rules());
    choose(marks.empty() ? std::nullopt : std::optional(marks.front()));
}

void TimelineBar::goTo(const std::optional<Mark>& mark) {
    if (!mark)
        return;
    playback_.seek(mark->tick);
    choose(mark);
}

void TimelineBar::choose(const std::optional<Mark>& mark) {
    if (mark ? chosen_ && chosen_->id == mark->id : !chosen_)
        return;
    chosen_ = mark;
    update();
    const std::optional<Recollection> past = mark ? timeline().recall(mark->id) : std::nullopt;
    if (!past) {
        bubble_->hide();
        return;
    }
    const Game& game = past->rules.game();
    const QString idle =
        mark->rule == RuleId::None ? tr("{0} There was no rule for that.") : tr("{0} Nothing happened.");
    const Sentence words = say(mark->acted ? QStringLiteral("{0}") : idle, {describe(past->event, game)});
    setAccessibleDescription(textOf(words));
    bubble_->setWords(words, game);
    bubble_->showAbove(mapTo(bubble_->parentWidget(), QPoint(qRound(pointOf(mark->tick).x()), 0)));
}

} // namespace understudy
