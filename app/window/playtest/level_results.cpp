#include "app/window/playtest/level_results.h"

#include "app/window/playtest/plays_alike.h"

#include <QHash>
#include <QSet>

namespace understudy {

void LevelResult::take(bots::LevelReport latest, bool wasCutShort) {
    const bool isWin = latest.verdict == bots::Verdict::Winnable;
    const bool saysNothing = wasCutShort && latest.verdict == bots::Verdict::Unknown;
    if (saysNothing && report)
        return;
    if (isWin && !latest.difficulty && report && report->plan == latest.plan)
        latest.difficulty = report->difficulty;
    if (isWin)
        proof = Shared(latest.plan);
    isBroken = !isWin && proof;
    latest.findings = {};
    report = Shared(std::move(latest));
    isCurrent = true;
}

std::vector<LevelResult> resultsAfterEdit(const std::vector<LevelResult>& results, const Game& before,
                                          const Game& after) {
    QHash<const Board*, const LevelResult*> byBoard;
    for (const LevelResult& result : results)
        byBoard.insert(result.board.get(), &result);
    QSet<const Board*> kept;
    for (const Shared<Board>& board : after.levels)
        kept.insert(board.get());

    const bool sameRules = playsAlike(before, after);
    const bool sameCount = results.size() == after.levels.size();
    std::vector<LevelResult> next(after.levels.size());
    for (std::size_t level = 0; level < next.size(); ++level) {
        const Board* board = after.levels[level].get();
        const LevelResult* known = byBoard.value(board);
        // A board that has given its place to a new one has been drawn on.
        if (sameCount && (results[level].board.get() == board ||
                          (known == nullptr && !kept.contains(results[level].board.get()))))
            known = &results[level];
        if (known)
            next[level] = *known;
        next[level].isCurrent = next[level].isCurrent && sameRules && next[level].board.get() == board;
        next[level].board = after.levels[level];
    }
    return next;
}

} // namespace understudy
