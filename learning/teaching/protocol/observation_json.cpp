#include "learning/teaching/protocol/observation_json.h"

#include "core/format/words_json.h"
#include "learning/playtest/agents/gait.h"
#include "learning/playtest/observation.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

Json sightsJson(const bots::Observation::Grid& grid) {
    Json rows = Json::array();
    for (const auto& row : grid) {
        Json& cells = rows.emplace_back(Json::array());
        for (const bots::Observation::Sight sight : row)
            cells.push_back(static_cast<int>(sight));
    }
    return rows;
}

Json repertoireJson(const bots::Repertoire& repertoire, const Rulebook& rules) {
    const bots::Gait gait(rules, repertoire);
    const auto named = [](std::optional<Key> key) { return key ? Json(nameOf(*key)) : Json(); };
    Json keys = Json::array();
    for (const Key key : repertoire.keys)
        keys.push_back(nameOf(key));
    return {{"keys", std::move(keys)},
            {"left", named(gait.keyFor({-1, 0}))},
            {"right", named(gait.keyFor({1, 0}))},
            {"up", named(gait.keyFor({0, -1}))},
            {"down", named(gait.keyFor({0, 1}))},
            {"jump", named(gait.jump)},
            {"clicks", !repertoire.clickable.empty()},
            {"points", repertoire.points},
            {"draws", repertoire.draws}};
}

} // namespace

Json observationJson(const World& world, const Rulebook& rules) {
    const bots::Repertoire repertoire(rules);
    const bots::Observation seen = bots::observe(world, rules, repertoire);
    Json counters = Json::object();
    for (std::size_t number = 0; number < seen.counters.size(); ++number)
        counters[rules.game().counters[number].name] = seen.counters[number];
    return {{"terrain", sightsJson(seen.terrain)},
            {"movers", sightsJson(seen.movers)},
            {"corner", cellJson(seen.corner)},
            {"hasPlayer", seen.hasPlayer},
            {"onGround", seen.onGround},
            {"mayJump", seen.mayJump},
            {"counters", std::move(counters)},
            {"controls", repertoireJson(repertoire, rules)},
            {"text", bots::dumpOf(seen, rules.game())}};
}

} // namespace understudy
