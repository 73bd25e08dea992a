#pragma once

#include "core/model/game.h"
#include "learning/playtest/report.h"

namespace understudy {

/// What the bots know of one level. Copies are cheap.
struct LevelResult {
    Shared<Board> board;
    /// Its place when the last playtest began. None for a level that is newer.
    std::optional<std::size_t> testedAs;

    /// The latest, if there is one. Its findings are moved to `findings`.
    Shared<bots::LevelReport> report;
    /// The report is of the game as it is now.
    bool isCurrent = false;
    /// The last play that won, even if an edit has spoiled it since.
    Shared<bots::Plan> proof;
    /// It was won once, and the latest full search did not win it.
    bool isBroken = false;

    /// From the last playtest, and the board that they were made on.
    Shared<bots::Findings> findings;
    Shared<Board> surveyed;

    bool isWon() const { return isCurrent && report->verdict == bots::Verdict::Winnable; }
    /// Null if there are none, or the board has been drawn on since.
    const bots::Findings* marks() const { return surveyed.get() == board.get() ? findings.get() : nullptr; }

    /// Takes a report on the game as it is. One that was cut short proves nothing against the level.
    void take(bots::LevelReport latest, bool wasCutShort);
};

/// The results for the levels of `after`, which is an edit of `before`. They follow their levels when those
/// are moved, and are no longer current if the edit could make a difference to them.
std::vector<LevelResult> resultsAfterEdit(const std::vector<LevelResult>& results, const Game& before,
                                          const Game& after);

} // namespace understudy
