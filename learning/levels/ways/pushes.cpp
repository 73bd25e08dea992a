#include "learning/levels/ways/pushes.h"

namespace understudy::levels {
namespace {

/// By node, or -1.
std::vector<int> pushesTo(Cell pad, const WayGraph& graph) {
    std::vector<int> pushes(graph.stops().size(), -1);
    if (graph.nodeAt(pad) == WayGraph::nowhere)
        return pushes;
    pushes[graph.nodeAt(pad)] = 0;
    std::vector<Cell> reached{pad};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const Cell way : fourWays) {
            const Cell to = reached[next];
            const WayGraph::Node from = graph.nodeAt(to - way);
            if (from == WayGraph::nowhere || pushes[from] >= 0 ||
                graph.nodeAt(to - way - way) == WayGraph::nowhere)
                continue;
            pushes[from] = pushes[graph.nodeAt(to)] + 1;
            reached.push_back(to - way);
        }
    return pushes;
}

} // namespace

Pushes pushesBetween(std::span<const Cell> things, std::span<const Cell> pads, const WayGraph& graph) {
    std::vector<std::tuple<int, std::size_t, std::size_t>> pairs;
    for (std::size_t pad = 0; pad < pads.size(); ++pad) {
        const std::vector<int> pushes = pushesTo(pads[pad], graph);
        for (std::size_t thing = 0; thing < things.size(); ++thing)
            if (const WayGraph::Node node = graph.nodeAt(things[thing]);
                node != WayGraph::nowhere && pushes[node] >= 0)
                pairs.emplace_back(pushes[node], pad, thing);
    }
    std::ranges::sort(pairs);
    Pushes all{.barePads = static_cast<int>(pads.size())};
    std::vector<bool> isCovered(pads.size());
    std::vector<bool> isUsed(things.size());
    for (const auto& [pushes, pad, thing] : pairs)
        if (!isCovered[pad] && !isUsed[thing]) {
            isCovered[pad] = true;
            isUsed[thing] = true;
            all.fewest += pushes;
            --all.barePads;
        }
    return all;
}

} // namespace understudy::levels
