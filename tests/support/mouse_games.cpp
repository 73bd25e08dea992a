#include "tests/support/mouse_games.h"

#include "tests/support/rule_text.h"

namespace understudy {

Game inkGame(int inkCells) {
    Rows rows(10, std::string(20, ' '));
    rows[0][0] = '.';
    return toyGame(rows,
                   ruleList({upon(R"({"trigger": "stroke"})", R"({"do": "lay", "kind": "wall", "ink": )" +
                                                                  std::to_string(inkCells) + "}"),
                             when("start", "dot", "", ""), when("start", "wall", "", ""),
                             when("click", "dot", "", scoring(1))}));
}

Game pointerGame() {
    return toyGame(
        {std::string(20, ' '), "", "==="},
        ruleList({when("start", "paddle", "", R"({"do": "follow", "who": "mover", "axes": "across"})"),
                  when("edge", "paddle", "", "")}),
        R"({"paddle": {"motion": "free", "speed": 60}})");
}

Game jumpingGame(int cells) {
    Rows rows(10, "");
    rows.insert(rows.end(), {"               @", std::string(80, '#')});
    const std::string hero = R"("who": {"all": "hero"}, )";
    return toyGame(rows,
                   ruleList({upon(R"({"trigger": "press", "key": "Space"})",
                                  R"({"do": "jump", )" + hero + R"("from": "ground", "height": )" +
                                      std::to_string(cells) + "}"),
                             upon(R"({"trigger": "press", "key": "Right"})",
                                  R"({"do": "steer", )" + hero + R"("way": "right"})"),
                             when("start", "hero", "", ""), when("start", "wall", "", "")}),
                   R"({"hero": {"motion": "physical", "size": [0.8, 1], "turns": true},
                       "camera": {"follows": "hero", "view": [16, 10]}})");
}

} // namespace understudy
