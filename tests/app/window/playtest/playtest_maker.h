#pragma once

#include "app/window/playtest/playtest_desk.h"
#include "tests/app/window/maker.h"

namespace understudy {

/// Waits in real time, since the bots do not work by the window's clock.
void waitForBots(const std::function<bool()>& isDone);

/// Its first level is won in two steps. Its second can only be won after days of play, so the bots go on with
/// it until they are stopped.
Game gameThatKeepsBotsBusy();

/// Taught Sokoban, on one small level: three pushes to the right win it.
Game smallWarehouse();

/// A maker who has the bots play too.
class PlaytestMaker : public Maker {
public:
    /// `seconds` is what the bots have for each level.
    explicit PlaytestMaker(Game game, int seconds = 60);

    const PlaytestDesk& desk() const { return studio().playtestDesk(); }
    const PlaytestRun& run() const { return desk().run(); }
    PlaytestPanel& panel() const { return *desk().panel(); }
    BotShow& botShow() const { return *desk().botShow(); }
    /// The words on a level's row in the panel, and the warning on its row in the list of levels.
    QString verdictRow(int level) const;
    QString warningOn(int level) const;

    /// Clicks the button, and waits for the end of the playtest.
    void playtest(const QString& button = "Playtest") const;
    /// Makes the edit, and waits for the end of the quiet check.
    void editAndWait(const Edit& edit) const;
    void watchToTheEnd();
};

} // namespace understudy
