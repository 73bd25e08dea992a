#pragma once

#include "app/window/playtest/playtest_run.h"

#include <QCoreApplication>

namespace understudy {

/// A playtest's results, in a few plain words.
class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    struct Summary {
        QString words;
        /// Names a line icon.
        QString icon;
    };

    /// "Can be won", "Waiting".
    static Summary of(const PlaytestRun& run, std::size_t level);
    /// "easy (3 of 10)". Empty if it has none.
    static QString difficultyOf(const LevelResult& result);
    static QString difficultyOf(int difficulty);
    /// For the list of levels. Empty unless the level has stopped being winnable.
    static QString warningOf(const LevelResult& result);
    /// How far the whole playtest is, or how it ended.
    static QString statusOf(const PlaytestRun& run);

    static QString nameOf(const Game& game, std::size_t level);
    static QString titleOf(bots::Bot bot);
    static QString blurbOf(bots::Bot bot);

private:
    static Summary of(const bots::LevelReport& report, bool isBroken);
};

} // namespace understudy
