#pragma once

#include "app/window/lesson/lesson_bar.h"
#include "app/window/lesson/mime.h"

namespace understudy {

/// "Watch it taught": replays a lesson in the studio, at a pace that can be followed. It belongs to the
/// studio, and deletes itself when it ends or is left; what was learned by then stays.
class LessonReplay : public QObject {
    Q_OBJECT

public:
    /// `script` is lines of the script protocol.
    LessonReplay(Studio& studio, const std::string& script, FrameClock& clock);

private:
    void advance(Duration elapsed);
    void readLine();
    /// Whether the next line answers the command's question with Lose.
    bool losesAfter(const Command& command) const;
    void playOn(Duration elapsed);
    /// How many times faster than real time play now runs.
    std::int64_t pace() const;
    void sendPending();
    void togglePause();
    void breakOff(const QString& reason);
    void end();

    Studio& studio_;
    QByteArrayList lines_;
    int linesRead_ = 0;
    /// The command of the line that is being acted out.
    std::optional<Command> pending_;
    std::int64_t ticksLeft_ = 0;
    /// How long it has been playing with nothing new to say or show.
    Duration stretch_{};
    LessonBar* bar_ = new LessonBar;
    Hand* hand_;
    HandMoves moves_;
    Mime mime_;
    Ticker ticker_;
};

} // namespace understudy
