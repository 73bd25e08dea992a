#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <chrono>
#include <functional>

namespace understudy {

using Duration = std::chrono::microseconds;

/// The one source of time for all that moves in a window. Its timer runs only while a `Ticker` does.
class FrameClock : public QObject {
    Q_OBJECT

public:
    enum class Driven : std::uint8_t { ByTimer, ByHand };

    explicit FrameClock(Driven driven = Driven::ByTimer);

    Driven driven() const { return driven_; }
    bool isRunning() const { return tickers_ > 0; }
    void advance(Duration elapsed) { Q_EMIT advanced(elapsed); }

Q_SIGNALS:
    void advanced(understudy::Duration elapsed);

private:
    friend class Ticker;
    void countTickers(int change);

    Driven driven_;
    int tickers_ = 0;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
};

/// Calls a function for every frame, while it is running. The clock must outlive it.
class Ticker {
public:
    Ticker(FrameClock& clock, std::function<void(Duration)> onFrame);
    ~Ticker();
    Q_DISABLE_COPY_MOVE(Ticker)

    void setRunning(bool running);
    bool isRunning() const { return running_; }

private:
    FrameClock& clock_;
    QMetaObject::Connection connection_;
    bool running_ = false;
};

} // namespace understudy
