#include "app/window/frame_clock.h"

namespace understudy {

FrameClock::FrameClock(Driven driven) : driven_(driven) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(std::chrono::milliseconds(16));
    connect(&timer_, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds elapsed(sinceFrame_.nsecsElapsed());
        sinceFrame_.start();
        advance(std::chrono::duration_cast<Duration>(elapsed));
    });
}

void FrameClock::countTickers(int change) {
    tickers_ += change;
    if (!isRunning()) {
        timer_.stop();
    } else if (driven_ == Driven::ByTimer && !timer_.isActive()) {
        sinceFrame_.start();
        timer_.start();
    }
}

Ticker::Ticker(FrameClock& clock, std::function<void(Duration)> onFrame)
    : clock_(clock), connection_(QObject::connect(&clock, &FrameClock::advanced, &clock,
                                                  [this, onFrame = std::move(onFrame)](Duration elapsed) {
                                                      if (running_)
                                                          onFrame(elapsed);
                                                  })) {}

Ticker::~Ticker() {
    setRunning(false);
    QObject::disconnect(connection_);
}

void Ticker::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        clock_.countTickers(running ? 1 : -1);
}

} // namespace understudy
