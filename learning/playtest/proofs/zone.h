#pragma once

#include "core/model/geometry.h"

namespace understudy::bots::proofs {

/// Some of the cells of a board. Cells off the board are never in it.
class Zone {
public:
    Zone() = default;
    explicit Zone(Size board) : board_{{}, board} {}
    static Zone whole(Size board);

    bool isEmpty() const { return cells_.empty(); }
    bool has(Cell cell) const {
        return !isEmpty() && board_.contains({cell, {}}) && cells_[indexOf(cell)] != 0;
    }
    bool overlaps(Area area) const;
    bool overlaps(const Zone& other) const;
    bool reachesEdge() const;
    std::vector<Cell> cells() const;
    /// With the eight cells round each of its own.
    Zone grown() const;

    /// Each says whether anything was new.
    bool add(Cell cell);
    bool add(Area area);
    bool add(const Zone& other);
    /// Adds every cell that straight steps lead to, where `mayStep(from, to)` allows each.
    template <typename MayStep> bool flood(MayStep mayStep) {
        bool grew = false;
        for (std::vector<Cell> open = cells(); !open.empty();) {
            const Cell from = open.back();
            open.pop_back();
            for (const Cell way : fourWays)
                if (mayStep(from, from + way) && add(from + way)) {
                    open.push_back(from + way);
                    grew = true;
                }
        }
        return grew;
    }

private:
    std::size_t indexOf(Cell cell) const {
        const int index = (cell.y * board_.size.width) + cell.x;
        return static_cast<std::size_t>(index);
    }

    Area board_;
    /// A byte for each cell, or none while it has no cells.
    std::vector<std::uint8_t> cells_;
};

} // namespace understudy::bots::proofs
