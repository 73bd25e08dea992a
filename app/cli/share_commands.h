#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QString>
#include <optional>

namespace understudy {

/// Writes the page, and says how many untaught events will do nothing in it.
Result<> runExport(const Game& game, const QString& gamePath, const QString& out);

struct ClipRequest {
    /// A file of protocol commands. Without one, a bot plays.
    std::string recording;
    std::string out;
    /// From 0. Without one, the last that the recording plays, or the first for a bot.
    std::optional<std::size_t> level;
    /// The most that the bots may take.
    double seconds = 10;
};

Result<> runClip(const Game& game, const QString& gamePath, const ClipRequest& request);

} // namespace understudy
