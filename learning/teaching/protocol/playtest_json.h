#pragma once

#include "core/engine/rulebook.h"
#include "learning/playtest/report.h"

#include <stop_token>

namespace understudy {

/// As `playtest --json` spells it.
std::string_view nameOf(bots::Verdict verdict);

/// Puts together what `playtest --json` prints. The work is done level by level, so that the end is quick.
class PlaytestJson {
public:
    explicit PlaytestJson(Rulebook rules) : rules_(std::move(rules)) {}

    /// Each untaught event is numbered by playing its proof in a new `Session`. After a stop, those that
    /// would take long to reach get the number 0.
    void add(const bots::LevelReport& level, const std::stop_token& stop = {});
    /// One line, with the levels that were added in place of the report's own.
    std::string text(const bots::PlaytestReport& report) const;

private:
    Rulebook rules_;
    std::string levels_;
};

} // namespace understudy
