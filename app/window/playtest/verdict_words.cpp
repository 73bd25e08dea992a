#include "app/window/playtest/verdict_words.h"

#include "app/window/look/words.h"
#include "learning/playtest/roster.h"

namespace understudy {

VerdictWords::Summary VerdictWords::of(const PlaytestRun& run, std::size_t level) {
    const LevelResult& result = run.levels().at(level);
    if (run.isRunning() && !result.findings)
        return level == run.playing() ? Summary{tr("Playing…"), "playtest"} : Summary{tr("Waiting"), "timer"};
    if (result.isCurrent)
        return of(*result.report, result.isBroken);
    if (run.isRechecking() && (result.proof || &result == run.shown()))
        return {tr("Checking again…"), "timer"};
    return {result.report ? tr("Not played since it changed") : tr("Not played yet"), "minus"};
}

VerdictWords::Summary VerdictWords::of(const bots::LevelReport& report, bool isBroken) {
    if (report.verdict == bots::Verdict::Winnable)
        return {tr("Can be won"), "win"};
    const bool isSure = report.verdict == bots::Verdict::Impossible;
    if (isBroken)
        return {isSure ? tr("Can no longer be won") : tr("No bot wins it any more"), "take-care"};
    return isSure ? Summary{tr("Cannot be won"), "lose"} : Summary{tr("Not sure"), "why"};
}

QString VerdictWords::difficultyOf(const LevelResult& result) {
    return result.isWon() && result.report->difficulty ? difficultyOf(*result.report->difficulty) : QString();
}

QString VerdictWords::difficultyOf(int difficulty) {
    const QStringList words{tr("very easy"), tr("easy"), tr("tricky"), tr("hard"), tr("very hard")};
    return tr("%1 (%L2 of %L3)")
        .arg(words.value((difficulty - 1) * words.size() / bots::LevelReport::hardest))
        .arg(difficulty)
        .arg(bots::LevelReport::hardest);
}

QString VerdictWords::warningOf(const LevelResult& result) {
    if (!result.isBroken)
        return {};
    return result.report->verdict == bots::Verdict::Impossible ? tr("Can't be won") : tr("Not won now");
}

QString VerdictWords::statusOf(const PlaytestRun& run) {
    const std::size_t count = run.levels().size();
    if (run.isRunning())
        return count == 1 ? tr("The bots are playing…")
                          : tr("The bots are playing. Done: %L1 of %L2.").arg(run.levelsDone()).arg(count);
    if (run.isOutdated())
        return tr("The game has changed since this playtest.");
    if (run.state() == PlaytestRun::State::Stopped)
        return count == 1 ? tr("Stopped early.")
                          : tr("Stopped after %L1 of %L2 levels.").arg(run.levelsDone()).arg(count);
    const auto won = static_cast<std::size_t>(std::ranges::count_if(run.levels(), &LevelResult::isWon));
    if (count == 1)
        return won == 1 ? tr("The bots won!") : tr("The bots did not win.");
    if (count == 2 && won == count)
        return tr("The bots won both levels!");
    return won == count ? tr("The bots won all %L1 levels!").arg(count)
                        : tr("The bots won %L1 of %L2 levels.").arg(won).arg(count);
}

QString VerdictWords::nameOf(const Game& game, std::size_t level) {
    const std::string& title = game.levels.at(level)->title;
    return title.empty() ? tr("Level %L1").arg(level + 1) : tr("%L1. %2").arg(level + 1).arg(textOf(title));
}

QString VerdictWords::titleOf(bots::Bot bot) {
    return textOf(Sentence(bots::roster()[static_cast<std::size_t>(bot)].title));
}

QString VerdictWords::blurbOf(bots::Bot bot) {
    return textOf(Sentence(bots::roster()[static_cast<std::size_t>(bot)].blurb));
}

} // namespace understudy
