#include "learning/levels/ways/way_map.h"

#include "core/model/lists.h"
#include "learning/levels/study.h"

#include <set>

namespace understudy::levels {
namespace {

bool leadsTo(WayGraph::Node from, Cell to, const WayGraph& graph) {
    return anyOf(graph.linksFrom(from), [&](const Link& link) { return link.to == to && !link.opens; });
}

/// By node, with the cells of each. One that is only fallen through is an area of its own.
std::pair<std::vector<std::size_t>, std::vector<std::vector<Cell>>> areasOf(const WayGraph& graph) {
    const std::size_t none = graph.stops().size();
    std::vector<std::size_t> numbers(graph.stops().size(), none);
    std::vector<std::vector<Cell>> areas;
    for (WayGraph::Node first = 0; first < numbers.size(); ++first) {
        if (numbers[first] != none)
            continue;
        numbers[first] = areas.size();
        std::vector<Cell> cells{graph.stops()[first].cell};
        for (std::size_t next = 0; next < cells.size(); ++next)
            for (const Link& link : graph.linksFrom(graph.nodeAt(cells[next])))
                if (const WayGraph::Node to = graph.nodeAt(link.to);
                    numbers[to] == none && !link.opens && leadsTo(to, cells[next], graph)) {
                    numbers[to] = areas.size();
                    cells.push_back(link.to);
                }
        areas.push_back(std::move(cells));
    }
    return {std::move(numbers), std::move(areas)};
}

/// Straight down from a cell, to an area or as far as it goes.
Cell landingFrom(Cell cell, const WayGraph& graph, const std::function<bool(Cell)>& isArea) {
    for (Cell below = cell + Cell{0, 1}; !isArea(cell) && leadsTo(graph.nodeAt(cell), below, graph);
         ++below.y)
        cell = below;
    return cell;
}

WayMap mapFrom(const Surveyor& surveyor) {
    const WayGraph& graph = surveyor.graph();
    auto [numbers, areas] = areasOf(graph);
    const auto numberAt = [&](Cell cell) { return numbers[graph.nodeAt(cell)]; };
    const auto isArea = [&](Cell cell) { return areas[numberAt(cell)].size() > 1; };
    WayMap map{.sealed = surveyor.troubles()};
    std::set<std::pair<std::size_t, std::size_t>> joined;
    for (const WayGraph::Stop& stop : graph.stops())
        for (const Link& link : graph.linksFrom(graph.nodeAt(stop.cell))) {
            const Cell landing = landingFrom(link.to, graph, isArea);
            const bool isStumble =
                numberAt(stop.cell) == numberAt(landing) && gapBetween({stop.cell, {}}, {landing, {}}) <= 1;
            if (link.opens)
                addOnce(map.openings, link.to);
            else if (isArea(stop.cell) && !isStumble &&
                     (numberAt(stop.cell) != numberAt(landing) || landing != link.to) &&
                     joined.emplace(numberAt(stop.cell), numberAt(link.to)).second)
                map.falls.emplace_back(stop.cell, landing);
        }
    for (const WayGraph::Stop& stop : surveyor.lastGraph().stops())
        if (graph.nodeAt(stop.cell) == WayGraph::nowhere)
            addOnce(map.openings, stop.cell);
    std::erase_if(areas, [](const std::vector<Cell>& cells) { return cells.size() < 2; });
    map.areas = std::move(areas);
    return map;
}

} // namespace

std::optional<WayMap> wayMapOf(const Rulebook& rules, const Shared<Board>& level) {
    if (level->size.cells() > Wish::mostCells)
        return std::nullopt;
    const bots::Challenge challenge(rules, level);
    const std::optional<Quest> roaming = aimlessQuestOf(challenge);
    if (!roaming)
        return std::nullopt;
    const Palette palette(rules, Parts(rules, {&level, 1}), {&level, 1});
    const Blueprint blueprint = palette.read(*level);
    const std::vector<Quest> quests = questsOf(challenge);
    const Quest quest =
        bearingsOn(level, palette).value_or(Bearings{quests.empty() ? *roaming : quests.back()}).quest;
    Surveyor surveyor(palette, quest, gaitsFor(quest, rules).front());
    surveyor.appraise(blueprint.terrain, blueprint.things);
    return surveyor.hasStart() ? std::optional(mapFrom(surveyor)) : std::nullopt;
}

} // namespace understudy::levels
