#include "tests/app/window/playtest/playtest_maker.h"

#include "app/window/playtest/bot_settings.h"
#include "core/format/game_text.h"
#include "tests/support/rule_text.h"

#include <nlohmann/json.hpp>

namespace understudy {

void waitForBots(const std::function<bool()>& isDone) {
    constexpr int longestWaitMilliseconds = 120'000;
    need(QTest::qWaitFor(isDone, longestWaitMilliseconds), "The bots never finished");
}

Game gameThatKeepsBotsBusy() {
    return toyGame({},
                   ruleList({onKey("Right", "hero", "step", "right"),
                             when("touch", "hero", "ball", R"({"do": "win", "winner": "player"})"),
                             upon(R"({"trigger": "timer", "ticks": 30})", scoring(1)),
                             upon(R"({"trigger": "counter", "counter": "score", "reaches": 999999999})",
                                  R"({"do": "win", "winner": "player"})")}),
                   R"({"levels": [{"rows": ["@ o"]}, {"rows": ["@  "]}, {"rows": ["@o"]}]})");
}

Game smallWarehouse() {
    Game game = taughtStarter("sokoban");
    Json file = Json::parse(projectFile("boards/sokoban.understudy"));
    file["levels"] = Json::parse(R"([{"rows": ["########", "#@$  . #", "########"]}])");
    game.levels = must(readGame(file.dump())).levels;
    return game;
}

PlaytestMaker::PlaytestMaker(Game game, int seconds) : Maker(std::move(game)) {
    BotSettings{.seconds = seconds}.save();
}

QString PlaytestMaker::verdictRow(int level) const {
    return widgetNamed<QListWidget>(panel(), "Verdicts").item(level)->text();
}

QString PlaytestMaker::warningOn(int level) const {
    return widgetNamed<QListWidget>(studio(), "Levels")
        .item(level)
        ->data(Qt::AccessibleDescriptionRole)
        .toString();
}

void PlaytestMaker::playtest(const QString& button) const {
    click(button);
    waitForBots([this] { return !run().isRunning(); });
}

void PlaytestMaker::editAndWait(const Edit& edit) const {
    need(studio().document().send(edit), "That edit was refused");
    waitForBots([this] { return !run().isRechecking(); });
}

void PlaytestMaker::watchToTheEnd() {
    waitForBots([this] { return botShow().state() != BotShow::State::Thinking; });
    for (int frame = 0; frame < 600 * ticksPerSecond && botShow().state() == BotShow::State::Playing; ++frame)
        wait(1);
    need(botShow().state() == BotShow::State::Over, "The bot never ended its play");
}

} // namespace understudy
