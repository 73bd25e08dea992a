#include "core/format/game_text.h"

#include "core/format/demonstration_json.h"
#include "core/format/rule_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::array<std::pair<const char*, bool Kind::*>, 4> kindFlags{{{"solid", &Kind::solid},
                                                                         {"backdrop", &Kind::backdrop},
                                                                         {"hidden", &Kind::hidden},
                                                                         {"turns", &Kind::turns}}};
constexpr std::array<std::string_view, 1> motionNames{"grid"};

void checkFormat(const Field& file) {
    if (!file.isObject() || !file.find("format"))
        file.fail(R"(this is not an Understudy game: "format" is missing at the top)");
    if (const int format = file["format"].integer(1, limits::counterValue); format > formatVersion)
        file["format"].fail("the game is in format " + std::to_string(format) +
                            ", which is too new for this Understudy; open it with a newer one");
}

void addKind(Game& game, const Field& field) {
    field.allowOnly(
        {"name", "picture", "family", "size", "speed", "motion", "solid", "backdrop", "hidden", "turns"});
    Kind kind{field["name"].name()};
    if (game.kindNamed(kind.name))
        field["name"].fail("there is already a kind called " + quote(kind.name));
    if (const std::optional<Field> picture = field.find("picture"))
        kind.picture = picture->name();
    if (const std::optional<Field> family = field.find("family")) {
        addOnce(game.families, family->name());
        kind.family = game.familyNamed(family->name());
    }
    if (const std::optional<Field> size = field.find("size"))
        kind.size = readSize(*size);
    if (const std::optional<Field> speed = field.find("speed"))
        kind.milliCellsPerSecond =
            static_cast<int>(std::lround(speed->number(0, limits::cellsPerSecond) * milliCellsPerCell));
    if (const std::optional<Field> motion = field.find("motion"))
        motion->choice(motionNames);
    for (const auto& [name, flag] : kindFlags)
        kind.*flag = field.flag(name);
    game.kinds.push_back(std::move(kind));
}

Json kindJson(const Kind& kind, const Game& game) {
    Json json{{"name", kind.name}};
    if (!kind.picture.empty())
        json["picture"] = kind.picture;
    if (kind.family)
        json["family"] = game.nameOf(Group::of(*kind.family));
    for (const auto& [name, flag] : kindFlags)
        if (kind.*flag)
            json[name] = true;
    if (kind.size != Size{})
        json["size"] = sizeJson(kind.size);
    if (kind.milliCellsPerSecond != Kind{}.milliCellsPerSecond)
        json["speed"] = tidyNumber(static_cast<double>(kind.milliCellsPerSecond) / milliCellsPerCell);
    return json;
}

void addCounters(Game& game, const Field& field) {
    for (const auto& [name, start] : field.members(limits::counters)) {
        if (const std::string fault = faultInName(name); !fault.empty())
            start.fail(fault);
        if (game.counterNamed(name) == CounterId::Score)
            game.counters.front().start = readCounterValue(start);
        else
            game.counters.push_back({name, readCounterValue(start)});
    }
}

Game gameOf(const Field& file) {
    checkFormat(file);
    file.allowOnly(
        {"format", "title", "kinds", "legend", "counters", "levels", "rules", "demonstrations", "boards"});
    Game game;
    if (const std::optional<Field> title = file.find("title"); title && !title->text().empty())
        game.title = title->name();
    for (const Field& kind : file["kinds"].items(0, limits::kinds))
        addKind(game, kind);
    game.legend = readLegend(file["legend"], game);
    if (const std::optional<Field> counters = file.find("counters"))
        addCounters(game, *counters);

    BoardReader boards(game);
    for (const Field& level : file["levels"].items(1, limits::levels)) {
        level.allowOnly({"rows"});
        game.levels.push_back(boards.read(level["rows"]));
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
    file["kinds"] = Json::array();
    for (const Kind& kind : game.kinds)
        file["kinds"].push_back(kindJson(kind, game));
    file["legend"] = legendJson(game);
    for (const Counter& counter : game.counters)
        if (counter != Game{}.counters.front())
            file["counters"][counter.name] = counter.start;
    for (const Shared<Board>& level : game.levels)
        file["levels"].push_back(boardJson(*level));
    for (const Rule& rule : game.rules)
        file["rules"].push_back(ruleJson(rule, game));
    putDemonstrations(file, game);
    return layOut(file);
}

} // namespace understudy
