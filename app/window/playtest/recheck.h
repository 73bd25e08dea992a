#pragma once

#include "app/window/playtest/level_results.h"
#include "learning/playtest/playtest.h"

namespace understudy {

/// Makes the report a win, if the level's kept proof wins under these rules. Says whether it does.
bool winByKeptProof(bots::LevelReport& report, const LevelResult& result, const Rulebook& rules);

/// The levels that are worth a quiet look after an edit: `shown`, and then all that were ever won. Those
/// whose verdicts are current are left out.
std::vector<std::size_t> levelsToRecheck(const std::vector<LevelResult>& results, std::size_t shown);

/// Replays the kept proofs of `options.levels`, and then searches those that they did not win. `tell` gets
/// each verdict that was reached before a stop.
void recheckLevels(const std::vector<LevelResult>& results, const Rulebook& rules,
                   const bots::PlaytestOptions& options, const std::stop_token& stop,
                   const std::function<void(const bots::LevelReport&)>& tell);

} // namespace understudy
