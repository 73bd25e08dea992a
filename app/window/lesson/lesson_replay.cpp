#include "app/window/lesson/lesson_replay.h"

#include "app/window/lesson/lesson_lines.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {
namespace {

using namespace std::chrono_literals;

constexpr Duration timeToReadLetter = 55ms;
constexpr Duration longestReading = 5s;
constexpr Duration timeToSeeQuestion = 700ms;
/// Play runs in real time for this long, and then ever faster.
constexpr Duration realTimeStretch = 3s;
constexpr Duration timePerGear = 200ms;
/// Only a very long wait goes faster.
constexpr std::int64_t usualFastestPace = 12;

QWidget& atFootOf(Studio& studio, QWidget* bar) {
    studio.addFoot(bar);
    return *bar;
}

} // namespace

LessonReplay::LessonReplay(Studio& studio, const std::string& script, FrameClock& clock)
    : QObject(&studio), studio_(studio), lines_(linesOf(script)),
      hand_(new Hand(studio, atFootOf(studio, bar_))), moves_(studio, *hand_), mime_(studio, moves_),
      ticker_(clock, [this](Duration elapsed) { advance(elapsed); }) {
    connect(bar_, &LessonBar::pauseToggled, this, &LessonReplay::togglePause);
    connect(hand_, &Hand::clicked, this, &LessonReplay::togglePause);
    connect(bar_, &LessonBar::left, this, &LessonReplay::end);
    connect(&studio.document(), &Document::refused, this, &LessonReplay::breakOff);
    connect(&studio.document(), &Document::keyChanged, hand_, &Hand::showKey);
    connect(&studio.document(), &Document::questionOpened, this, [this] { moves_.wait(timeToSeeQuestion); });
    connect(studio.controls().stage, &Stage::painted, this, [this](Canvas& canvas) {
        if (ticksLeft_ > 0 && pace() > 1)
            canvas.border(tr("Fast forward"), hue::spotlight);
    });
    studio.playback().setLed(true);
    ticker_.setRunning(true);
}

void LessonReplay::advance(Duration elapsed) {
    // Lines that take no time, such as keys, must not cost a frame each.
    while (ticker_.isRunning() && !moves_.isMoving() && ticksLeft_ == 0) {
        if (pending_)
            sendPending();
        else if (linesRead_ < lines_.size())
            readLine();
        else
            end();
    }
    if (moves_.isMoving())
        moves_.advance(elapsed);
    else if (ticksLeft_ > 0)
        playOn(elapsed);
}

void LessonReplay::readLine() {
    const Result<Request> request =
        readRequest(lines_.at(linesRead_++).toStdString(), studio_.document().session());
    bar_->setProgress(linesRead_, static_cast<int>(lines_.size()));
    if (!request) {
        Q_EMIT studio_.document().refused(textOf(request.error()));
        return;
    }
    if (const QString caption = textOf(request->caption); !caption.isEmpty()) {
        bar_->setCaption(caption);
        moves_.wait(std::min<Duration>(longestReading, timeToReadLetter * caption.size()));
    }
    if (const auto* command = std::get_if<Command>(&request->what)) {
        if (const auto* imagine = std::get_if<command::Imagine>(command))
            mime_.actImagine(imagine->trigger, losesAfter(*command) ? Lack::WayToLose : Lack::WayToWin);
        else
            mime_.act(*command);
        pending_ = *command;
    }
    if (moves_.isMoving())
        stretch_ = 0s;
}

bool LessonReplay::losesAfter(const Command& command) const {
    Session ahead = studio_.document().session();
    if (!ahead.apply(command))
        return false;
    const Result<Request> next = readRequest(lines_.value(linesRead_).toStdString(), ahead);
    const Gesture* gesture = next ? std::get_if<Gesture>(std::get_if<Command>(&next->what)) : nullptr;
    return std::get_if<gesture::Lose>(gesture) != nullptr;
}

void LessonReplay::sendPending() {
    const std::optional<Command> command = std::exchange(pending_, std::nullopt);
    Document& document = studio_.document();
    if (const auto* play = std::get_if<command::Play>(&*command))
        ticksLeft_ = studio_.playback().isMoving() ? play->ticks : 0;
    else if (document.send(*command) && std::holds_alternative<command::Start>(*command))
        hand_->forgetKeys();
    // The lesson can be had again at any time, so there is no work here to lose.
    document.markKept(document.path());
}

void LessonReplay::playOn(Duration elapsed) {
    stretch_ += elapsed;
    ticksLeft_ -= studio_.playback().playAtMost(ticksLeft_, elapsed, pace());
    if (!studio_.playback().isMoving())
        ticksLeft_ = 0;
}

std::int64_t LessonReplay::pace() const {
    const std::int64_t fastest = std::max(usualFastestPace, ticksLeft_ / ticksPerSecond);
    return std::clamp<std::int64_t>(1 + ((stretch_ - realTimeStretch) / timePerGear), 1, fastest);
}

void LessonReplay::togglePause() {
    ticker_.setRunning(!ticker_.isRunning());
    bar_->setPaused(!ticker_.isRunning());
}

void LessonReplay::breakOff(const QString& reason) {
    studio_.document().disconnect(this);
    end();
    // Ending has put other words in its place.
    Q_EMIT studio_.document().refused(reason);
}

void LessonReplay::end() {
    ticker_.setRunning(false);
    for (QWidget* widget : std::initializer_list<QWidget*>{bar_, hand_}) {
        widget->hide();
        widget->deleteLater();
    }
    deleteLater();
    studio_.controls().causes->hide();
    studio_.controls().counting->hide();
    studio_.draft().consider(std::nullopt);
    studio_.playback().setLed(false);
    studio_.document().letGo();
    studio_.setFocus();
}

} // namespace understudy
