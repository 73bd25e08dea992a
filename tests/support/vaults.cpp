#include "tests/support/vaults.h"

#include "tests/support/rule_text.h"

#include <nlohmann/json.hpp>

namespace understudy {

Game vaultGame(const std::vector<Rows>& levels) {
    Json patch;
    for (const Rows& rows : levels)
        patch["levels"].push_back({{"rows", rows}});
    return toyGame(
        {},
        ruleList({onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right"),
                  onKey("Up", "hero", "step", "up"), onKey("Down", "hero", "step", "down"),
                  when("touch", "hero", "dot", R"({"do": "delete", "who": "other"})"),
                  when("touch", "hero", "pit", R"({"do": "lose"})"),
                  upon(R"({"trigger": "gone", "subject": "dot"})", R"({"do": "win", "winner": "player"})")}),
        patch.dump());
}

Game vaultGame() {
    return vaultGame({{"############", "#@   #   . #", "#    #     #", "# .  #  ####", "#       _  #",
                       "####     . #", "# .    _   #", "############"},
                      {"############", "# .    #  .#", "#   _  #   #", "#####  #   #", "#          #",
                       "#  _  ######", "#.        @#", "############"}});
}

} // namespace understudy
