#pragma once

#include "app/window/frame_clock.h"

namespace understudy {

/// Counts the seconds for autosave and for looking at files, which go on while nothing moves on the screen.
class SafetyClock : public QObject {
    Q_OBJECT

public:
    SafetyClock(FrameClock::Driven driven, QObject* parent) : QObject(parent) {
        connect(&timer_, &QTimer::timeout, this, &SafetyClock::secondPassed);
        if (driven == FrameClock::Driven::ByTimer)
            timer_.start(std::chrono::seconds(1));
    }

Q_SIGNALS:
    void secondPassed();

private:
    QTimer timer_;
};

} // namespace understudy
