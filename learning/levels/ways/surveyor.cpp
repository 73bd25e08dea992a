#include "learning/levels/ways/surveyor.h"

#include "core/model/lists.h"
#include "learning/levels/ways/pushes.h"
#include "learning/playtest/goals/leg_measures.h"

#include <cmath>

namespace understudy::levels {
namespace {

using Node = WayGraph::Node;

void noteDanger(int depth, Appraisal& appraisal) {
    appraisal.calm = appraisal.calm == 0 ? depth : std::min(appraisal.calm, std::max(depth, 1));
}

void measureWayTo(Node node, const WayGraph& graph, Appraisal& appraisal) {
    const std::span<const WayGraph::Stop> stops = graph.stops();
    appraisal.cells += stops[node].depth;
    Cell onward;
    for (; node != 0; node = stops[node].previous) {
        const Cell step = stops[node].cell - stops[stops[node].previous].cell;
        const Cell way{std::clamp(step.x, -1, 1), std::clamp(step.y, -1, 1)};
        appraisal.turns += !onward.isZero() && way != onward ? 1 : 0;
        appraisal.risks += stops[node].risk;
        if (stops[node].risk > 0)
            noteDanger(stops[node].depth, appraisal);
        onward = way;
    }
}

/// Of the goals, how many the best tour takes in, and the region in which it meets the last.
std::pair<int, std::uint32_t> bestTourOf(const WayGraph& graph, std::span<const Node> goals) {
    const std::span<const WayGraph::Stop> stops = graph.stops();
    std::vector<int> own(graph.regions());
    for (const Node goal : goals)
        ++own[stops[goal].region];
    std::vector<std::pair<std::uint32_t, std::uint32_t>> falls;
    for (Node node = 0; node < stops.size() && graph.regions() > 1; ++node)
        for (const Link& link : graph.linksFrom(node))
            if (const std::uint32_t to = stops[graph.nodeAt(link.to)].region; to != stops[node].region)
                falls.emplace_back(stops[node].region, to);
    std::ranges::sort(falls);
    std::vector<std::pair<int, std::uint32_t>> best(graph.regions());
    for (std::uint32_t region = 0; region < best.size(); ++region)
        best[region] = {own[region], region};
    for (const auto& [from, to] : falls)
        if (own[from] + best[to].first > best[from].first)
            best[from] = {own[from] + best[to].first, best[to].second};
    return best.back();
}

} // namespace

Surveyor::Surveyor(const Palette& palette, Quest quest, Gait::Sort gait)
    : palette_(palette), quest_(std::move(quest)), sort_(gait), footings_(palette, quest_),
      gait_(gaitOf(gait, palette.rules(), quest_, footings_)) {}

/// Visits the area of each, be it a thing or terrain.
template <typename Visit>
void Surveyor::forEachOf(std::span<const KindId> kinds, const std::vector<Cluster>& things,
                         Visit visit) const {
    for (const Cluster& cluster : things)
        if (contains(kinds, cluster.piece.kind))
            cluster.forEachThing(land_.terrain.size().width, visit);
    for (std::size_t tile = 0; tile < footings_.piles.size(); ++tile)
        if (anyOf(footings_.piles[tile], [&](Piece piece) { return contains(kinds, piece.kind); }))
            forEachCell(land_.terrain.area(), [&](Cell cell) {
                if (land_.terrain[cell] == tile)
                    visit(Area{cell, {}});
            });
}

/// Gives where the traveller starts.
std::optional<Area> Surveyor::layOut(const Layout& terrain, const std::vector<Cluster>& things) {
    land_.terrain = terrain;
    land_.barred = Mask(terrain.size());
    std::optional<Area> start;
    for (const Cluster& cluster : things) {
        const Part& part = palette_.partOf(cluster.piece.kind);
        const bool bars = part.harms && !part.moves;
        if (!bars && !contains(quest_.starters, cluster.piece.kind))
            continue;
        cluster.forEachThing(terrain.size().width, [&](Area thing) {
            if (bars)
                forEachCell(thing.sharedWith(terrain.area()), [&](Cell cell) { land_.barred[cell] = 1; });
            else if (!start && terrain.has(thing.at))
                start = Area{thing.at, palette_.rules().kind(quest_.traveller).size};
        });
    }
    return start;
}

/// What is solid is met from beside it.
Node Surveyor::nodeMeeting(Area area, const WayGraph& graph) const {
    Node node = graph.nodeMeeting(area);
    if (node == WayGraph::nowhere && footings_.isFloor[land_.terrain.valueOr(area.at, 0)] != 0)
        for (const Cell way : fourWays)
            node = std::min(node, graph.nodeMeeting(area.moved(way)));
    return node;
}

int Surveyor::listSealed(const std::vector<Cluster>& things, Appraisal& appraisal) {
    int places = 0;
    forEachCell(land_.terrain.area(), [&](Cell cell) {
        if (!gait_->isPlace(cell, land_))
            return;
        ++places;
        if (graph_.nodeAt(cell) == WayGraph::nowhere)
            troubles_.push_back(cell);
    });
    for (const Cluster& cluster : things)
        if (const Part& part = palette_.partOf(cluster.piece.kind);
            part.isPrize && !part.isGoal && !part.moves)
            cluster.forEachThing(land_.terrain.size().width, [&](Area thing) {
                appraisal.strays += nodeMeeting(thing, graph_) == WayGraph::nowhere ? 1 : 0;
            });
    return places;
}

/// Gives where the last is gathered.
Node Surveyor::gather(const std::vector<Cluster>& things, Appraisal& appraisal) {
    if (quest_.gathered.empty())
        return 0;
    forEachOf(quest_.gathered, things, [&](Area goal) {
        const Node node = nodeMeeting(goal, graph_);
        appraisal.missed += node == WayGraph::nowhere ? 1 : 0;
        if (node == WayGraph::nowhere)
            troubles_.push_back(goal.at);
        else
            goals_.push_back(node);
    });
    if (goals_.empty()) {
        appraisal.missed = std::max(1, appraisal.missed);
        return 0;
    }
    graph_.groupRegions();
    const auto [taken, region] = bestTourOf(graph_, goals_);
    appraisal.missed += static_cast<int>(goals_.size()) - taken;
    measureWayTo(std::ranges::max(goals_), graph_, appraisal);
    Node last = 0;
    for (const Node goal : goals_)
        last = graph_.stops()[goal].region == region ? std::max(last, goal) : last;
    return last;
}

int Surveyor::coverBetween(Area a, Area b) const {
    const auto middleOf = [](Area area) {
        return Spot{area.at.x + (area.size.width / 2.0), area.at.y + (area.size.height / 2.0)};
    };
    const Spot from = middleOf(a);
    const Spot to = middleOf(b);
    const int steps = gapBetween({a.at, {}}, {b.at, {}});
    int cover = 0;
    for (int step = 1; step < steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const Cell cell{static_cast<int>(std::lerp(from.x, to.x, share)),
                        static_cast<int>(std::lerp(from.y, to.y, share))};
        cover += footings_.blocks[land_.terrain.valueOr(cell, 0)];
    }
    return cover;
}

void Surveyor::finish(Area from, const std::vector<Cluster>& things, Appraisal& appraisal) {
    hasLastGraph_ = !quest_.gathered.empty();
    if (hasLastGraph_) {
        for (Tile& tile : land_.terrain.values())
            tile = footings_.opened[tile];
        lastGraph_.explore(from, land_, *gait_);
    }
    std::vector<KindId> exits = quest_.exits;
    for (const auto& [before, after] : quest_.changes)
        if (after && contains(quest_.exits, *after))
            exits.push_back(before);
    std::vector<Area> ends =
        quest_.finish ? bots::placesOf(*quest_.finish, land_.terrain.area()) : std::vector<Area>{};
    forEachOf(exits, things, [&](Area exit) { ends.push_back(exit); });

    const WayGraph& graph = lastGraph();
    int cover = std::numeric_limits<int>::max();
    for (const Area end : ends) {
        end_ = std::min(end_, nodeMeeting(end, graph));
        cover = std::min(cover, coverBetween(from, end));
    }
    if (end_ != WayGraph::nowhere) {
        appraisal.cover = cover;
        appraisal.isGated =
            allOf(ends, [&](Area end) { return graph_.nodeMeeting(end) == WayGraph::nowhere; });
        measureWayTo(end_, graph, appraisal);
        return;
    }
    ++appraisal.missed;
    std::pair<int, Cell> nearest{land_.terrain.size().width + land_.terrain.size().height, from.at};
    for (const WayGraph::Stop& stop : graph.stops())
        for (const Area end : ends)
            nearest = std::min(nearest, {hopsBetween({stop.cell, {}}, end), stop.cell});
    appraisal.shortBy = nearest.first;
    troubles_.insert(troubles_.end(), 1 + (troubles_.size() / 2), nearest.second);
}

Appraisal Surveyor::appraise(const Layout& terrain, const std::vector<Cluster>& things) {
    goals_.clear();
    troubles_.clear();
    end_ = WayGraph::nowhere;
    hasLastGraph_ = false;
    const std::optional<Area> start = layOut(terrain, things);
    hasStart_ = start.has_value();
    if (!start)
        return {.missed = 1};
    Appraisal appraisal;
    graph_.explore(*start, land_, *gait_);
    const int places = listSealed(things, appraisal);
    const std::ptrdiff_t sealedAtFirst = std::ssize(troubles_);
    for (const Cluster& cluster : things)
        if (palette_.partOf(cluster.piece.kind).harms)
            if (const Node node = nodeMeeting(cluster.area(), graph_); node != WayGraph::nowhere)
                noteDanger(graph_.stops()[node].depth, appraisal);
    if (!quest_.pads.empty()) {
        std::vector<Cell> pushed;
        std::vector<Cell> pads;
        forEachOf(quest_.pushed, things, [&](Area area) { pushed.push_back(area.at); });
        forEachOf(quest_.pads, things, [&](Area area) { pads.push_back(area.at); });
        const Pushes pushes = pushesBetween(pushed, pads, graph_);
        appraisal.missed += pushes.barePads;
        appraisal.pushes = pushes.fewest;
    }
    const Node last = gather(things, appraisal);
    if (quest_.hasEnd())
        finish({graph_.stops()[last].cell, start->size}, things, appraisal);
    const auto opens = [&](Cell cell) { return lastGraph().nodeAt(cell) != WayGraph::nowhere; };
    const auto opened = std::ranges::remove_if(troubles_.begin(), troubles_.begin() + sealedAtFirst, opens);
    appraisal.sealed = static_cast<double>(sealedAtFirst - std::ssize(opened)) / std::max(1, places);
    troubles_.erase(opened.begin(), opened.end());
    return appraisal;
}

} // namespace understudy::levels
