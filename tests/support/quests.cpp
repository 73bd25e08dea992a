#include "tests/support/quests.h"

#include "tests/support/rule_text.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

Game questOn(const std::vector<Rows>& levels) {
    const std::string eats = R"({"do": "delete", "who": "other"},)";
    Json patch = Json::parse(R"({"title": "<b>Quest</b> & co", "about": "Find the <i>ball</i>.",
        "counters": {"score": {"carries": true}, "lives": {"start": 2, "carries": true}}})");
    for (const Rows& rows : levels)
        patch["levels"].push_back({{"rows", rows}});
    return toyGame(
        {},
        ruleList({onKey("Right", "hero", "step", "right"), when("touch", "hero", "dot", eats + scoring(10)),
                  when("touch", "hero", "ghost", eats + R"({"do": "add", "counter": "lives", "by": -1})"),
                  when("touch", "hero", "ball", R"({"do": "win", "winner": "player"})"),
                  when("touch", "hero", "pit", R"({"do": "lose"})"),
                  upon(R"({"trigger": "counter", "counter": "lives", "reaches": 0})", R"({"do": "lose"})")}),
        patch.dump());
}

} // namespace

Game quest(const Rows& levels) {
    std::vector<Rows> boards;
    boards.reserve(levels.size());
    for (const std::string& row : levels)
        boards.push_back({row});
    return questOn(boards);
}

Game wideQuest(int side) {
    const auto cells = static_cast<std::size_t>(side);
    Rows rows(cells, std::string(cells, ' '));
    for (std::size_t y = ((cells / 2) + 1) % 2; y < cells; y += 2)
        for (std::size_t x = 0; x < cells; x += 3)
            rows[y][x] = '.';
    rows[cells / 2][cells / 2] = '@';
    Game game = questOn({rows});
    game.presentation.follows = game.kindNamed("hero");
    game.presentation.view = {10, 8};
    return game;
}

} // namespace understudy
