#include "learning/levels/proving/tours.h"

#include "core/model/lists.h"
#include "learning/levels/chance.h"
#include "learning/playtest/survey/perils.h"

#include <deque>
#include <map>
#include <queue>
#include <unordered_set>

namespace understudy::levels {
namespace {

using Node = WayGraph::Node;

/// Where a tour has got to, between one goal and the next.
struct Station {
    World world;
    /// From the station before.
    bots::Plan plan;
    /// The goals that tours have set out for from here.
    std::vector<Node> tried;
};

class Tourist {
public:
    Tourist(const bots::Challenge& challenge, const Surveyor& surveyor)
        : challenge_(challenge), surveyor_(surveyor),
          perils_(challenge.rules()), stations_{{challenge.start()}} {}

    Trial tour(const std::stop_token& stop);

private:
    bool isStillThere(Node goal, const World& world) const;
    std::optional<Cell> playerIn(const World& world) const;
    const std::vector<int>& movesTo(Node goal);
    std::optional<Node> nextGoal(const Station& station);
    bool goOn();
    template <typename Arrived>
    std::optional<Station> travel(const WayGraph& graph, const std::vector<int>& moves,
                                  Arrived hasArrived) const;

    const bots::Challenge& challenge_;
    const Surveyor& surveyor_;
    bots::Perils perils_;
    std::vector<Station> stations_;
    std::map<Node, std::vector<int>> movesTo_;
    /// The most stations that a tour has had, and where it was then going.
    std::pair<std::size_t, Cell> furthest_;
};

bool Tourist::isStillThere(Node goal, const World& world) const {
    return anyOf(world.resting.at(surveyor_.graph().stops()[goal].cell),
                 [&](const Thing& thing) { return contains(surveyor_.quest().gathered, thing.kind); });
}

std::optional<Cell> Tourist::playerIn(const World& world) const {
    const std::optional<Thing> player = challenge_.repertoire().playerIn(world);
    return player ? std::optional(player->cell()) : std::nullopt;
}

const std::vector<int>& Tourist::movesTo(Node goal) {
    const auto [known, isNew] = movesTo_.try_emplace(goal);
    if (isNew)
        known->second = surveyor_.graph().movesTo(goal);
    return known->second;
}

/// The nearest that is untried, in the first region that has any left, since there is no way back to that.
std::optional<Node> Tourist::nextGoal(const Station& station) {
    const WayGraph& graph = surveyor_.graph();
    const Node here = graph.nodeAt(playerIn(station.world).value_or(Cell{}));
    std::optional<std::tuple<std::int64_t, bool, int, Node>> best;
    for (const Node goal : surveyor_.goals()) {
        if (!isStillThere(goal, station.world))
            continue;
        const std::tuple rank{-std::int64_t{graph.stops()[goal].region}, contains(station.tried, goal),
                              here == WayGraph::nowhere ? 0 : movesTo(goal)[here], goal};
        best = std::min(rank, best.value_or(rank));
    }
    return best ? std::optional(std::get<Node>(*best)) : std::nullopt;
}

/// A best-first search from the last station, by the graph's distances, that drops whatever comes to harm.
template <typename Arrived>
std::optional<Station> Tourist::travel(const WayGraph& graph, const std::vector<int>& moves,
                                       Arrived hasArrived) const {
    constexpr std::size_t mostWorlds = 1200;
    constexpr int offTheGraph = 3;
    struct Step {
        World world;
        bots::Move move;
        std::size_t previous = 0;
        int made = 0;
        int left = 0;
    };
    std::deque<Step> steps{{stations_.back().world}};
    std::priority_queue<std::pair<int, std::size_t>, std::vector<std::pair<int, std::size_t>>, std::greater<>>
        open;
    std::unordered_set<std::uint64_t> seen;
    std::vector<bots::Act> acts;
    const int lives = perils_.livesIn(steps.front().world);
    for (open.emplace(0, 0); !open.empty() && steps.size() < mostWorlds;) {
        const std::size_t index = open.top().second;
        open.pop();
        if (steps[index].world.standing == Standing::Won || (index > 0 && hasArrived(steps[index].world))) {
            Station station{steps[index].world};
            for (std::size_t back = index; back != 0; back = steps[back].previous)
                station.plan.push_back(steps[back].move);
            std::ranges::reverse(station.plan);
            return station;
        }
        challenge_.listActs(steps[index].world, acts);
        for (const bots::Act& act : acts) {
            Step next{steps[index].world, {act}, index, steps[index].made + 1};
            next.move.ticks = challenge_.play(next.world, act);
            const Node node = graph.nodeAt(playerIn(next.world).value_or(Cell{-1, -1}));
            next.left = node == WayGraph::nowhere ? steps[index].left + offTheGraph : moves[node];
            next.left = next.world.standing == Standing::Won ? 0 : next.left;
            if (next.world.standing == Standing::Lost || perils_.livesIn(next.world) < lives ||
                next.left < 0 || !seen.insert(challenge_.keyOf(next.world)).second)
                continue;
            open.emplace((2 * next.left) + next.made, steps.size());
            steps.push_back(std::move(next));
        }
    }
    return std::nullopt;
}

/// Says whether it got to another station.
bool Tourist::goOn() {
    std::optional<Station> next;
    Cell aim;
    if (const std::optional<Node> goal = nextGoal(stations_.back())) {
        stations_.back().tried.push_back(*goal);
        aim = surveyor_.graph().stops()[*goal].cell;
        next = travel(surveyor_.graph(), movesTo(*goal),
                      [&](const World& world) { return !isStillThere(*goal, world); });
    } else {
        const WayGraph& graph = surveyor_.lastGraph();
        const bool hasEnd = surveyor_.end() != WayGraph::nowhere;
        aim = graph.stops()[hasEnd ? surveyor_.end() : 0].cell;
        next = travel(graph, hasEnd ? graph.movesTo(surveyor_.end()) : std::vector(graph.stops().size(), 0),
                      [](const World&) { return false; });
    }
    furthest_ = std::max(furthest_, {stations_.size(), aim});
    if (next)
        stations_.push_back(std::move(*next));
    return next.has_value();
}

Trial Tourist::tour(const std::stop_token& stop) {
    Dice dice(1);
    for (int tours = 0; tours < mostTours; ++tours) {
        while (stations_.back().world.standing == Standing::Playing && !stop.stop_requested() && goOn()) {
        }
        if (stations_.back().world.standing == Standing::Won)
            break;
        const std::size_t back = 1 + dice.roll(3 + static_cast<std::size_t>(tours));
        stations_.resize(stations_.size() - std::min(back, stations_.size() - 1));
    }
    bots::Plan plan;
    for (const Station& station : stations_)
        plan.insert(plan.end(), station.plan.begin(), station.plan.end());
    if (stations_.back().world.standing == Standing::Won &&
        bots::wins(plan, challenge_.start(), challenge_.rules()))
        return {std::move(plan)};
    return {.sticking = furthest_.second};
}

} // namespace

Trial tryTours(const bots::Challenge& challenge, const Surveyor& surveyor, const std::stop_token& stop) {
    return Tourist(challenge, surveyor).tour(stop);
}

} // namespace understudy::levels
