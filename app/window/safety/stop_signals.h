#pragma once

#include <QObject>

namespace understudy {

/// While `owner` lives, being told to stop (by `kill`, Ctrl+C, a closed terminal or a shutdown) ends the
/// event loop, and not the process. Call it once.
void leaveEventLoopOnStopSignals(QObject& owner);

} // namespace understudy
