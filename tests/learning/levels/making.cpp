#include "tests/learning/levels/making.h"

#include "core/format/game_text.h"

#include <nlohmann/json.hpp>

namespace understudy::levels {

Game withRows(const Game& game, const Rows& rows) {
    Game bare = game;
    bare.levels.resize(1);
    Json file = Json::parse(writeGame(bare));
    file["levels"] = Json::array({{{"rows", rows}}});
    return must(readGame(file.dump()));
}

} // namespace understudy::levels
