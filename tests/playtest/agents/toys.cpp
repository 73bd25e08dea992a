#include "tests/playtest/agents/toys.h"

namespace understudy::bots::toys {
namespace {

std::string endings() {
    return when("touch", "hero", "ball", R"({"do": "win", "winner": "player"})") + "," +
           when("touch", "hero", "pit", R"({"do": "lose"})") + "," +
           when("touch", "ghost", "hero", R"({"do": "lose"})");
}

} // namespace

Game maze(const Rows& rows, const std::string& more, std::string_view patch) {
    return toyGame(rows,
                   ruleList({onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right"),
                             onKey("Up", "hero", "step", "up"), onKey("Down", "hero", "step", "down"),
                             endings() + more}),
                   patch);
}

Game sideOn(const Rows& ground, const std::string& footing) {
    Rows rows(8);
    rows.insert(rows.end(), ground.begin(), ground.end());
    return toyGame(
        rows,
        ruleList({onKey("Left", "hero", "steer", "left"), onKey("Right", "hero", "steer", "right"),
                  keyMakes("Space", "hero", "jump", R"("height": 3, "from": ")" + footing + '"'),
                  upon(R"({"trigger": "edge", "subject": "hero", "falls": true})", R"({"do": "lose"})"),
                  startsGoing("ghost", "left"), endings()}),
        R"({"hero": {"motion": "physical", "size": [0.9, 0.9]}, "red": {"oneWay": true},
                       "ghost": {"motion": "physical", "speed": 2}, "ball": {"size": [1, 3]}})");
}

Challenge challengeOf(const Game& game) { return Challenge(Rulebook(game), game.levels.front()); }

} // namespace understudy::bots::toys
