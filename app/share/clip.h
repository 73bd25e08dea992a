#pragma once

#include "core/model/result.h"
#include "learning/playtest/playtest.h"
#include "learning/teaching/timeline.h"

#include <QString>

namespace understudy {

/// Of a longer play, a clip has the end.
constexpr int longestClipSeconds = 60;

/// A bot's win of a level, from 0, or why there is none.
Result<Timeline> botsWin(const Rulebook& rules, std::size_t level, bots::PlaytestOptions options,
                         const std::stop_token& stop = {});

/// Writes the play, which has at least one tick, as a looping GIF. It replaces an old file as `replaceFile`
/// does, and a problem names the file. After a stop it writes nothing. `progress` is told a share from 0
/// to 1.
///
/// It needs a `QGuiApplication`, and may be called on any thread.
Result<> saveClip(const Timeline& play, const QString& path, const std::stop_token& stop = {},
                  const std::function<void(double)>& progress = {});

} // namespace understudy
