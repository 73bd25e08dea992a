#pragma once

#include "core/engine/rulebook.h"
#include "learning/playtest/report.h"

#include <iosfwd>
#include <stop_token>

namespace understudy {

/// Writes a playtest's report as its levels come in.
class PlaytestPrinter {
public:
    virtual ~PlaytestPrinter() = default;

    virtual void addLevel(const bots::LevelReport& level, const std::stop_token& stop) = 0;
    /// `unplayed` are the levels, from 0, that an interruption left out. The report's own are not read.
    virtual void finish(const bots::PlaytestReport& report, std::span<const std::size_t> unplayed) = 0;
};

/// A row for each level as it ends, and then what the bots found.
std::unique_ptr<PlaytestPrinter> tablePrinter(const Rulebook& rules, std::ostream& out);
/// One line, at the end.
std::unique_ptr<PlaytestPrinter> jsonPrinter(const Rulebook& rules, std::ostream& out);

} // namespace understudy
