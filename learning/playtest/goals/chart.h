#pragma once

#include "learning/playtest/goals/probe.h"

#include <mutex>

namespace understudy::bots {

/// How far each cell of a board is from one goal.
class Distances {
public:
    /// Where no way was found it is a guess, and a gloomy one.
    int from(Cell cell) const { return (at(cell) & ~guessed) + (hasWayFrom(cell) ? 0 : gloom); }
    bool hasWayFrom(Cell cell) const { return (at(cell) & guessed) == 0; }

private:
    friend class Chart;

    static constexpr int guessed = 0x8000;
    static constexpr int gloom = 40;

    int at(Cell cell) const {
        const Cell on = board_.fit({cell, {}});
        const int index = (on.y * board_.size.width) + on.x;
        return moves_[static_cast<std::size_t>(index)];
    }

    Area board_;
    std::vector<std::uint16_t> moves_;
};

/// The ways that a player can go about a board, as probing found them. Threads may share one.
class Chart {
public:
    /// On a large board, distances are kept only to some of the `landmarks`.
    Chart(Soundings soundings, std::span<const Cell> landmarks);

    const Soundings& soundings() const { return soundings_; }
    std::span<const Passage> passagesFrom(Cell cell) const;

    /// To being on the cell or, if nothing leads there, beside it. They are worked out when first asked for,
    /// and last as long as the chart. Null if it keeps none for that cell.
    const Distances* to(Cell goal) const;
    Distances toAny(std::span<const Cell> goals) const;

private:
    struct Entrance {
        Cell from;
        int cost = 0;
    };
    struct Destination {
        bool isKept = false;
        std::once_flag measured;
        Distances distances;
    };

    std::vector<Cell> placesAt(Cell goal) const;
    void spread(std::vector<int>& moves, bool guesses) const;

    Soundings soundings_;
    /// These two are by cell.
    std::vector<std::vector<Entrance>> entrances_;
    mutable std::vector<Destination> destinations_;
};

} // namespace understudy::bots
