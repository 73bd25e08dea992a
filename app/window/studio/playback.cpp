#include "app/window/studio/playback.h"

#include "core/model/lists.h"
#include "learning/teaching/advice/advice.h"

namespace understudy {
namespace {

using namespace std::chrono_literals;

/// Time for a hand to go from the mouse to the keys.
constexpr Duration timeToReachKeys = 1300ms;
constexpr Duration timeToLook = 600ms;
constexpr double slowRate = 0.25;
constexpr int longestStepTicks = ticksPerSecond / 2;

bool anyHopped(const World& before, const World& after) {
    const auto hasHopped = [&](const Object& object) {
        const std::optional<Object> earlier = before.find(object);
        return !earlier || earlier->cell() != object.cell();
    };
    return anyOf(after.awake, hasHopped);
}

} // namespace

Playback::Playback(Document& document, FrameClock& clock)
    : document_(document), ticker_(clock, [this](Duration elapsed) { advance(elapsed); }) {
    connect(&document, &Document::applied, this, &Playback::follow);
    connect(&document, &Document::gameChanged, this, [this] { runaway_ = {}; });
    connect(&document, &Document::questionOpened, this, [this] {
        if (!led_)
            document_.letGo();
    });
}

Playback::State Playback::state() const {
    if (document_.question())
        return State::Asking;
    if (runaway())
        return State::RanAway;
    if (standing() != Standing::Playing)
        return State::Ended;
    if (!wanted_)
        return State::Paused;
    return readyLeft_ > 0s ? State::GettingReady : State::Playing;
}

Standing Playback::standing() const {
    // A level that has not begun may have no world yet, and is not worth making one for.
    return document_.session().tick() == 0 ? Standing::Playing : document_.session().world().standing;
}

std::optional<double> Playback::glide() const {
    return isMoving() ? std::optional(pacer_.glide()) : std::nullopt;
}

double Playback::readyLeft() const { return readyLeft_ > 0s ? 1.0 * readyLeft_ / readyTime_ : 0; }

bool Playback::hasNextLevel() const {
    const std::optional<std::size_t> level = document_.session().level();
    return standing() == Standing::Won && level && *level + 1 < document_.game().levels.size();
}

void Playback::play() {
    wanted_ = true;
    watching_ = true;
    readyLeft_ = 0s;
    if (hasKeys() && !document_.session().isInPast())
        getReady();
    if (state() == State::Ended && hasNextLevel())
        document_.startNextLevel();
    else if (state() == State::Ended || state() == State::RanAway)
        document_.start();
    settle();
}

void Playback::pause() {
    wanted_ = false;
    settle();
}

void Playback::lookAway() {
    if (led_ || state() == State::Asking)
        return;
    document_.letGo();
    pause();
}

void Playback::step() {
    pause();
    const World before = document_.session().world();
    for (int tick = 0; tick < longestStepTicks && state() == State::Paused; ++tick)
        if (!document_.send(command::Play{}) || anyHopped(before, document_.session().world()))
            break;
}

void Playback::setSlow(bool slow) { pacer_.setRate(slow ? slowRate : 1); }

void Playback::takeKey(KeyChange change) {
    if (state() == State::Asking || led_)
        return;
    if (!change.down) {
        if (document_.isHeld(change.key))
            document_.send(change);
    } else if (change.key == Key::Space && !isMoving()) {
        play();
    } else if (isMoving() || state() == State::Paused) {
        // Whoever presses a key is ready.
        takeOver();
        document_.send(change);
        settle();
    }
}

void Playback::takeClick(Cell cell) {
    takeOver();
    document_.send(command::Click{cell});
}

void Playback::takeStroke(const std::vector<Spot>& path) {
    if (state() != State::Asking)
        takeOver();
    document_.send(command::Stroke{path});
}

void Playback::takePointer(Spot at) {
    if (!led_ && !document_.hasQuestion() && !document_.session().isInPast())
        document_.send(command::Pointer{at});
}

void Playback::takeOver() {
    wanted_ = true;
    watching_ = false;
    readyLeft_ = 0s;
}

void Playback::seek(std::int64_t tick) {
    const Session& session = document_.session();
    pause();
    document_.letGo();
    tick = std::clamp<std::int64_t>(tick, 0, session.timeline().end());
    if (tick != session.tick() || document_.hasQuestion())
        document_.send(command::Seek{tick});
}

void Playback::setLed(bool led) {
    led_ = led;
    wanted_ = led;
    readyLeft_ = 0s;
    settle();
    Q_EMIT stateChanged();
}

std::int64_t Playback::playAtMost(std::int64_t ticks, Duration elapsed, std::int64_t pace) {
    const std::int64_t due = std::min(pacer_.advance(elapsed) * pace, ticks);
    if (due > 0)
        document_.send(command::Play{due});
    else
        Q_EMIT moved();
    return due;
}

void Playback::advance(Duration elapsed) {
    if (state() == State::GettingReady) {
        readyLeft_ -= drawing_ ? Duration() : elapsed;
        settle();
    } else {
        playAtMost(ticksPerSecond, elapsed);
    }
}

void Playback::follow(const Command& command, const Report& report) {
    const bool started = std::holds_alternative<command::Start>(command);
    if (started || report.runaway != RuleId::None)
        runaway_ = report.runaway;
    if (runaway() && !led_)
        wanted_ = false;
    const Session& session = document_.session();
    const bool restartedByCard = !report.learned.empty() && session.timeline().end() == 0;
    // Whoever was only watching a replay needs a moment to take over at its end.
    const bool replayEnded =
        std::exchange(wasInPast_, session.isInPast()) && !session.isInPast() && watching_;
    if (started || restartedByCard || replayEnded || announced_ == State::Asking)
        getReady();
    settle();
}

bool Playback::hasKeys() const { return !contains(lacksOf(document_.session().rules()), Lack::Keys); }

void Playback::getReady() {
    readyTime_ = hasKeys() ? timeToReachKeys : timeToLook;
    readyLeft_ = led_ ? 0s : readyTime_;
}

void Playback::settle() {
    ticker_.setRunning(isMoving() && !led_);
    if (std::exchange(announced_, state()) != state())
        Q_EMIT stateChanged();
    Q_EMIT moved();
}

} // namespace understudy
