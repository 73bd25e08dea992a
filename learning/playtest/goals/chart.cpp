#include "learning/playtest/goals/chart.h"

#include <limits>
#include <queue>

namespace understudy::bots {
namespace {

/// Of all the distances that one chart keeps.
constexpr std::size_t mostDistances = std::size_t{4} << 20U;
constexpr int unmeasured = std::numeric_limits<int>::max();
/// In moves, for a hop that no probe made.
constexpr int costOfGuess = 4;

} // namespace

Chart::Chart(Soundings soundings, std::span<const Cell> landmarks)
    : soundings_(std::move(soundings)), entrances_(soundings_.passages.size()),
      destinations_(soundings_.passages.size()) {
    const std::size_t room = mostDistances / destinations_.size();
    forEachCell(soundings_.board, [&](Cell cell) {
        destinations_[soundings_.indexOf(cell)].isKept = room >= destinations_.size();
        for (const Passage& passage : passagesFrom(cell))
            if (!passage.opens)
                entrances_[soundings_.indexOf(passage.to)].push_back({cell, passage.cost});
    });
    for (const Cell cell : landmarks.first(std::min(room, landmarks.size())))
        destinations_[soundings_.indexOf(soundings_.board.fit({cell, {}}))].isKept = true;
}

std::span<const Passage> Chart::passagesFrom(Cell cell) const {
    return soundings_.passages[soundings_.indexOf(soundings_.board.fit({cell, {}}))];
}

const Distances* Chart::to(Cell goal) const {
    const Cell cell = soundings_.board.fit({goal, {}});
    Destination& destination = destinations_[soundings_.indexOf(cell)];
    if (!destination.isKept)
        return nullptr;
    std::call_once(destination.measured, [&] { destination.distances = toAny(placesAt(cell)); });
    return &destination.distances;
}

/// Where the player is when it meets something on that cell.
std::vector<Cell> Chart::placesAt(Cell goal) const {
    const Area covering{goal - Cell{soundings_.player.width - 1, soundings_.player.height - 1},
                        soundings_.player};
    std::vector<Cell> places;
    bool isEntered = false;
    forEachCell(covering.sharedWith(soundings_.board), [&](Cell cell) {
        places.push_back(cell);
        isEntered = isEntered || !entrances_[soundings_.indexOf(cell)].empty() || !passagesFrom(cell).empty();
    });
    if (!isEntered)
        forEachCell(covering.grown(1).sharedWith(soundings_.board), [&](Cell cell) {
            if (hopsBetween({cell, {}}, covering) == 1)
                places.push_back(cell);
        });
    return places;
}

Distances Chart::toAny(std::span<const Cell> goals) const {
    std::vector<int> known(entrances_.size(), unmeasured);
    for (const Cell goal : goals)
        known[soundings_.indexOf(soundings_.board.fit({goal, {}}))] = 0;
    spread(known, false);
    std::vector<int> all = known;
    spread(all, true);

    Distances distances;
    distances.board_ = soundings_.board;
    distances.moves_.reserve(all.size());
    for (std::size_t index = 0; index < all.size(); ++index)
        distances.moves_.push_back(
            static_cast<std::uint16_t>(std::min(all[index], Distances::guessed - 1) |
                                       (known[index] == unmeasured ? Distances::guessed : 0)));
    return distances;
}

/// Dijkstra's search, backward from the cells that are measured already, which keep their numbers.
void Chart::spread(std::vector<int>& moves, bool guesses) const {
    using Ranked = std::pair<int, Cell>;
    const std::vector<int> given = moves;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open;
    forEachCell(soundings_.board, [&](Cell cell) {
        if (const int distance = moves[soundings_.indexOf(cell)]; distance != unmeasured)
            open.push({distance, cell});
    });
    const auto offer = [&](Cell cell, int distance) {
        const std::size_t index = soundings_.indexOf(cell);
        if (given[index] == unmeasured && distance < moves[index]) {
            moves[index] = distance;
            open.push({distance, cell});
        }
    };
    while (!open.empty()) {
        const auto [distance, cell] = open.top();
        open.pop();
        if (distance > moves[soundings_.indexOf(cell)])
            continue;
        for (const Entrance& entrance : entrances_[soundings_.indexOf(cell)])
            offer(entrance.from, distance + entrance.cost);
        for (const Cell way : fourWays)
            if (guesses && soundings_.board.contains({cell + way, {}}))
                offer(cell + way, distance + costOfGuess);
    }
}

} // namespace understudy::bots
