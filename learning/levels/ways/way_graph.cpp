#include "learning/levels/ways/way_graph.h"

namespace understudy::levels {

void WayGraph::explore(Area traveller, const Land& land, Gait& gait) {
    gait.prepare(land);
    traveller_ = traveller.size;
    for (Raster<Node>* raster : {&nodes_, &found_.passers}) {
        if (raster->size() != land.terrain.size())
            *raster = Raster<Node>(land.terrain.size());
        std::ranges::fill(raster->values(), nowhere);
    }
    stops_.assign(1, {traveller.at});
    nodes_[traveller.at] = 0;
    found_.links.clear();
    regions_ = 1;
    for (Node node = 0; node < stops_.size(); ++node) {
        const Stop stop = stops_[node];
        stops_[node].firstLink = static_cast<std::uint32_t>(found_.links.size());
        found_.mover = node;
        gait.listLinks(stop.cell, land, found_);
        for (const Link& link : std::span(found_.links).subspan(stops_[node].firstLink))
            if (nodes_[link.to] == nowhere) {
                nodes_[link.to] = static_cast<Node>(stops_.size());
                const int cells = hopsBetween({stop.cell, {}}, {link.to, {}});
                const bool wraps = cells + 1 == std::max(nodes_.size().width, nodes_.size().height);
                stops_.push_back({link.to, node, link.risk, stop.depth + (wraps ? 1 : cells)});
            }
    }
}

std::span<const Link> WayGraph::linksFrom(Node node) const {
    const std::size_t end = node + 1 < stops_.size() ? stops_[node + 1].firstLink : found_.links.size();
    return std::span(found_.links).first(end).subspan(stops_[node].firstLink);
}

/// Tarjan's strongly connected components, with a stack of its own.
void WayGraph::groupRegions() {
    struct Visit {
        Node node = 0;
        std::uint32_t order = 0;
        std::span<const Link> left;
    };
    // By node: 0 until it is visited, and `nowhere` once it has a region.
    std::vector<std::uint32_t> lowest(stops_.size());
    std::vector<Node> open;
    std::vector<Visit> path;
    std::uint32_t visits = 0;
    const auto enter = [&](Node node) {
        lowest[node] = ++visits;
        open.push_back(node);
        path.push_back({node, visits, linksFrom(node)});
    };
    regions_ = 0;
    for (enter(0); !path.empty();) {
        Visit& visit = path.back();
        if (!visit.left.empty()) {
            if (const Node next = nodes_[visit.left.front().to]; lowest[next] == 0) {
                enter(next);
            } else {
                lowest[visit.node] = std::min(lowest[visit.node], lowest[next]);
                visit.left = visit.left.subspan(1);
            }
            continue;
        }
        if (lowest[visit.node] == visit.order) {
            for (; lowest[visit.node] != nowhere; open.pop_back()) {
                lowest[open.back()] = nowhere;
                stops_[open.back()].region = regions_;
            }
            ++regions_;
        }
        path.pop_back();
    }
}

WayGraph::Node WayGraph::nodeMeeting(Area area) const {
    Node stop = nowhere;
    Node passer = nowhere;
    const Cell reach{traveller_.width - 1, traveller_.height - 1};
    forEachCell(Area::between(area.at - reach, {area.right() - 1, area.bottom() - 1}), [&](Cell cell) {
        stop = std::min(stop, nodeAt(cell));
        passer = std::min(passer, found_.passers.valueOr(cell, nowhere));
    });
    return stop != nowhere ? stop : passer;
}

std::vector<int> WayGraph::movesTo(Node goal) const {
    // The links backward, as lists that are threaded through one array.
    std::vector<Node> latest(stops_.size(), nowhere);
    std::vector<std::pair<Node, Node>> entrances;
    entrances.reserve(found_.links.size());
    for (Node node = 0; node < stops_.size(); ++node)
        for (const Link& link : linksFrom(node))
            entrances.emplace_back(
                node, std::exchange(latest[nodes_[link.to]], static_cast<Node>(entrances.size())));

    std::vector<int> moves(stops_.size(), -1);
    moves[goal] = 0;
    std::vector<Node> reached{goal};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (Node entrance = latest[reached[next]]; entrance != nowhere;
             entrance = entrances[entrance].second)
            if (const Node from = entrances[entrance].first; moves[from] < 0) {
                moves[from] = moves[reached[next]] + 1;
                reached.push_back(from);
            }
    return moves;
}

} // namespace understudy::levels
