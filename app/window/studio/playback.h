#pragma once

#include "app/window/frame_clock.h"
#include "app/window/studio/document.h"
#include "core/player/pacer.h"

namespace understudy {

/// Decides when the document's game runs, and feeds it time and keys.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Paused, GettingReady, Playing, Asking, Ended, RanAway };

    Playback(Document& document, FrameClock& clock);

    State state() const;
    bool isMoving() const { return state() == State::Playing || state() == State::GettingReady; }
    /// As for `frameOf`.
    std::optional<double> glide() const;
    /// How much of the moment to get ready is left, from 1 to 0.
    double readyLeft() const;
    /// Null unless a rule has run away.
    const Rule* runaway() const { return document_.game().rule(runaway_); }
    bool hasNextLevel() const;

    /// Plays on or, once the level has ended, begins the next or the same again.
    void play();
    void pause();
    /// The keyboard has gone elsewhere: lets go of every key, and pauses.
    void lookAway();
    /// Plays until something has come to another cell, and pauses.
    void step();
    void setSlow(bool slow);
    /// A key that is pressed while the game waits sets it going.
    void takeKey(KeyChange change);
    /// The game must be moving.
    void takeClick(Cell cell);
    /// Like a key, a line sets a waiting game going. One that a question has interrupted is kept for after
    /// it.
    void takeStroke(const std::vector<Spot>& path);
    /// The pointer is always somewhere, so it takes nothing over: a replay goes on without it.
    void takePointer(Spot at);
    /// The moment to get ready lasts for as long as a line is being drawn.
    void setDrawing(bool drawing) { drawing_ = drawing; }
    /// Pauses at the tick, or at the nearest that the timeline has.
    void seek(std::int64_t tick);

    /// While a lesson leads, time passes only through `playAtMost`, and keys are left to the lesson.
    void setLed(bool led);
    bool isLed() const { return led_; }
    /// Plays the ticks that `elapsed` brings due at `pace` times real time, and returns their number.
    std::int64_t playAtMost(std::int64_t ticks, Duration elapsed, std::int64_t pace = 1);

Q_SIGNALS:
    void stateChanged();
    /// There is something new to draw.
    void moved();

private:
    void advance(Duration elapsed);
    void follow(const Command& command, const Report& report);
    void takeOver();

    Standing standing() const;
    bool hasKeys() const;
    void getReady();
    void settle();

    Document& document_;
    Ticker ticker_;
    Pacer pacer_;
    /// The maker wants it to run whenever it can.
    bool wanted_ = false;
    bool led_ = false;
    bool drawing_ = false;
    bool wasInPast_ = false;
    /// No key or click has come since Play.
    bool watching_ = true;
    Duration readyTime_{};
    Duration readyLeft_{};
    RuleId runaway_{};
    State announced_ = State::Paused;
};

} // namespace understudy
