#include "tests/support/games.h"

#include "core/format/game_text.h"
#include "core/model/lists.h"
#include "learning/teaching/protocol/protocol.h"

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

namespace understudy {

Json toyFile(const Rows& rows, std::string_view rules, std::string_view patch) {
    Json file = Json::parse(R"({"format": 1,
        "kinds": [{"name": "water", "backdrop": true}, {"name": "pit"}, {"name": "dot"}, {"name": "wall", "solid": true},
                  {"name": "brick", "solid": true}, {"name": "red", "solid": true, "family": "tile"},
                  {"name": "blue", "solid": true, "family": "tile"}, {"name": "crate", "solid": true},
                  {"name": "paddle", "solid": true, "size": [3, 1]}, {"name": "ghost"}, {"name": "ball"}, {"name": "hero"}],
        "legend": {"#": ["wall"], "b": ["brick"], "r": ["red"], "u": ["blue"], "x": ["crate"], "=": ["paddle"],
                   "o": ["ball"], "@": ["hero"], "g": ["ghost"], ".": ["dot"], "_": ["pit"], "~": ["water"],
                   "*": ["dot", "hero"]}})");
    file["levels"] = Json::array({Json{{"rows", rows}}});
    for (Json rule : Json::parse(rules)) {
        rule["id"] = file["rules"].size() + 1;
        file["rules"].push_back(std::move(rule));
    }
    const Json patches = Json::parse(patch);
    for (const auto& change : patches.items()) {
        Json* kind = findIf(file["kinds"], [&](const Json& held) { return held["name"] == change.key(); });
        (kind ? *kind : file[change.key()]).merge_patch(change.value());
    }
    return file;
}

Game toyGame(const Rows& rows, std::string_view rules, std::string_view patch) {
    return must(readGame(toyFile(rows, rules, patch).dump()));
}

std::string pictureOf(const World& world, const Game& game) {
    std::string picture;
    for (int y = 0; y < world.area().size.height; ++y) {
        picture += y > 0 ? "|" : "";
        for (int x = 0; x < world.area().size.width; ++x) {
            const std::vector<Thing> things = world.thingsIn({{x, y}, {}});
            const Stack* stack = findIf(game.legend, [&](const Stack& entry) {
                return !things.empty() &&
                       entry.pieces == Pile{{std::ranges::max(things, {}, &Thing::kind).kind}};
            });
            picture += stack ? stack->symbol : " ";
        }
    }
    return picture;
}

std::string projectFile(const std::string& path) {
    const std::ifstream file(UNDERSTUDY_SOURCE "/" + path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot open " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

Game starterBoard(const std::string& name) {
    return must(readGame(projectFile("boards/" + name + ".understudy")));
}
std::string starterLesson(const std::string& name) { return projectFile("boards/" + name + ".lesson"); }

Game taughtStarter(const std::string& name) {
    static std::map<std::string, Game> taught;
    if (!taught.contains(name))
        taught.emplace(name, must(teach(starterBoard(name), starterLesson(name))));
    return taught.at(name);
}

std::vector<std::string> starterNames() {
    std::vector<std::string> names;
    for (const Json& entry : Json::parse(projectFile("boards/gallery.json")))
        names.push_back(entry["name"].get<std::string>());
    return names;
}

} // namespace understudy
