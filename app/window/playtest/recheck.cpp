#include "app/window/playtest/recheck.h"

#include "core/player/counters.h"
#include "learning/playtest/reasons.h"

namespace understudy {

bool winByKeptProof(bots::LevelReport& report, const LevelResult& result, const Rulebook& rules) {
    if (!result.proof ||
        !bots::wins(*result.proof, beginLevel(result.board, rules.game(), bots::proofSeed, {}), rules))
        return false;
    report.verdict = bots::Verdict::Winnable;
    report.plan = *result.proof;
    report.reason = bots::reasonForWin(report.plan);
    report.reached = 1;
    return true;
}

std::vector<std::size_t> levelsToRecheck(const std::vector<LevelResult>& results, std::size_t shown) {
    std::vector<std::size_t> levels;
    if (!results.at(shown).isCurrent)
        levels.push_back(shown);
    for (std::size_t level = 0; level < results.size(); ++level)
        if (level != shown && results[level].proof && !results[level].isCurrent)
            levels.push_back(level);
    return levels;
}

void recheckLevels(const std::vector<LevelResult>& results, const Rulebook& rules,
                   const bots::PlaytestOptions& options, const std::stop_token& stop,
                   const std::function<void(const bots::LevelReport&)>& tell) {
    std::vector<std::size_t> inDoubt;
    for (const std::size_t level : options.levels) {
        if (stop.stop_requested())
            return;
        if (bots::LevelReport report{level}; winByKeptProof(report, results[level], rules))
            tell(report);
        else
            inDoubt.push_back(level);
    }
    bots::Playtester playtester(options);
    for (const std::size_t level : inDoubt) {
        bots::LevelReport report = playtester.attempt({rules, results[level].board}, stop);
        if (stop.stop_requested())
            return;
        report.level = level;
        tell(report);
    }
}

} // namespace understudy
