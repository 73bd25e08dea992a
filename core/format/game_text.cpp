#include "core/format/game_text.h"

#include "core/format/demonstration_json.h"
#include "core/format/kind_json.h"
#include "core/format/rule_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

void checkFormat(const Field& file) {
    if (!file.isObject() || !file.find("format"))
        file.fail(R"(this is not an Understudy game: "format" is missing at the top)");
    if (const int format = file["format"].integer(1, limits::counterValue); format > formatVersion)
        file["format"].fail("the game is in format " + std::to_string(format) +
                            ", which is too new for this Understudy; open it with a newer one");
}

Game gameOf(const Field& file) {
    checkFormat(file);
    file.allowOnly({"format", "title", "about", "camera", "kinds", "legend", "counters", "levels", "rules",
                    "demonstrations", "boards", "sounds"});
    Game game;
    if (const std::optional<Field> title = file.find("title"); title && !title->text().empty())
        game.title = title->name();
    for (const Field& kind : file["kinds"].items(0, limits::kinds))
        addKind(game, kind);
    game.legend = readLegend(file["legend"], game);
    if (const std::optional<Field> counters = file.find("counters"))
        readCounterTable(*counters, game.counters);
    game.presentation = readPresentation(file, game);
    if (const std::optional<Field> sounds = file.find("sounds"))
        for (const auto& [name, wav] : sounds->members(limits::sounds))
            game.sounds.emplace_back(readSound(name, wav));
    if (const std::string fault = faultInMedia(game); !fault.empty())
        file.fail(fault);

    BoardReader boards(game);
    for (const Field& level : file["levels"].items(1, limits::levels)) {
        level.allowOnly({"title", "rows"});
        game.levels.push_back(boards.readTitled(level, game.kinds));
    }
    game.demonstrations = readDemonstrations(file, game, boards);
    for (const Field& rule : file.itemsOf("rules", limits::rules))
        game.rules.push_back(readRule(rule, game));
    return game;
}

} // namespace

Result<Game> readGame(std::string_view text) {
    try {
        const Json json = parseJson(text);
        return gameOf(Field(json));
    } catch (const BadInput& bad) {
        return refusal(bad.what());
    }
}

std::string writeGame(const Game& game) {
    Json file{{"format", formatVersion}};
    if (!game.title.empty())
        file["title"] = game.title;
    putPresentation(file, game);
    file["kinds"] = Json::array();
    for (const Kind& kind : game.kinds)
        file["kinds"].push_back(kindJson(kind, game));
    file["legend"] = legendJson(game);
    if (Json counters = counterTableJson(game); !counters.is_null())
        file["counters"] = std::move(counters);
    for (const Shared<Board>& level : game.levels)
        file["levels"].push_back(boardJson(*level));
    for (const Rule& rule : game.rules)
        file["rules"].push_back(ruleJson(rule, game));
    putDemonstrations(file, game);
    for (const Shared<Sound>& sound : game.sounds)
        file["sounds"][sound->name] = sound->wav;
    return layOut(file);
}

} // namespace understudy
