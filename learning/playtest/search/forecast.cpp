#include "learning/playtest/search/forecast.h"

#include "core/model/lists.h"

namespace understudy::bots {
namespace {

/// In moves.
constexpr int costOfFutility = 10;

int movesFromCell(Cell cell, const Outlook& outlook) {
    return outlook.movesFrom({cell, outlook.player->size});
}

/// What the act will do as things stand: a passage that needs an opening, if that is there, or else the
/// usual.
const Passage* passageFor(std::size_t act, bool opens, const Outlook& outlook, const World& world,
                          const Rulebook& rules) {
    const Passage* found = nullptr;
    for (const Passage& passage : outlook.chart->passagesFrom(outlook.player->cell())) {
        if (passage.act != act || passage.opens != opens || (opens && !isSolidAt(passage.to, world, rules)))
            continue;
        if (passage.needs ? !isSolidAt(*passage.needs, world, rules) : found == nullptr)
            found = &passage;
    }
    return found;
}

} // namespace

std::vector<int> forecastOf(std::span<const Act> acts, const Outlook& outlook, const World& world,
                            const Rulebook& rules) {
    std::vector<int> changes(acts.size());
    if (outlook.chart == nullptr || !outlook.player)
        return changes;
    const std::vector<Act>& charted = outlook.chart->soundings().acts;
    const int now = movesFromCell(outlook.player->cell(), outlook);
    std::vector<Cell> landings;
    for (std::size_t choice = 0; choice < acts.size(); ++choice) {
        const auto act = static_cast<std::size_t>(std::ranges::find(charted, acts[choice]) - charted.begin());
        if (act == charted.size())
            continue;
        const Passage* hop = passageFor(act, false, outlook, world, rules);
        const Cell landing = hop ? hop->to : outlook.player->cell();
        changes[choice] = hop ? movesFromCell(landing, outlook) - now : 0;
        if (const Passage* opening = passageFor(act, true, outlook, world, rules))
            changes[choice] += movesFromCell(opening->to, outlook) < now ? -2 : 1;
        else if (contains(landings, landing) && !outlook.chart->soundings().makesThings[act])
            changes[choice] += costOfFutility;
        else
            landings.push_back(landing);
    }
    return changes;
}

} // namespace understudy::bots
