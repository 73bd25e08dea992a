#include "app/window/safety/stop_signals.h"

#ifdef Q_OS_UNIX
#include <QCoreApplication>
#include <QSocketNotifier>
#include <array>
#include <cerrno>
#include <csignal>
#include <sys/socket.h>
#endif

namespace understudy {

#ifdef Q_OS_UNIX
namespace {

/// A handler may do next to nothing, so it wakes the event loop through these.
std::array<int, 2> stopSockets{};

void passOnStopSignal(int /*number*/) {
    const int interrupted = errno;
    ::send(stopSockets[0], "!", 1, MSG_DONTWAIT);
    errno = interrupted;
}

} // namespace

void leaveEventLoopOnStopSignals(QObject& owner) {
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, stopSockets.data()) != 0)
        return;
    // Unlike quit(), exit() closes no window, and so waits for no answer.
    QObject::connect(new QSocketNotifier(stopSockets[1], QSocketNotifier::Read, &owner),
                     &QSocketNotifier::activated, &owner, [] { QCoreApplication::exit(); });
    // One that was ignored, as under nohup, stays so.
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, passOnStopSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
}
#else
// Elsewhere the session manager gives the only warning.
void leaveEventLoopOnStopSignals(QObject& /*owner*/) {}
#endif

} // namespace understudy
