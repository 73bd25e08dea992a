#include "learning/playtest/proofs/zone.h"

#include "core/model/lists.h"

namespace understudy::bots::proofs {

Zone Zone::whole(Size board) {
    Zone zone(board);
    zone.cells_.assign(board.cells(), 1);
    return zone;
}

bool Zone::overlaps(Area area) const {
    bool found = false;
    forEachCell(area, [&](Cell cell) { found = found || has(cell); });
    return found;
}

bool Zone::overlaps(const Zone& other) const {
    for (std::size_t index = 0; index < std::min(cells_.size(), other.cells_.size()); ++index)
        if ((cells_[index] & other.cells_[index]) != 0)
            return true;
    return false;
}

bool Zone::reachesEdge() const {
    return anyOf(cells(), [&](Cell cell) { return !board_.contains(Area{cell, {}}.grown(1)); });
}

std::vector<Cell> Zone::cells() const {
    std::vector<Cell> cells;
    if (!isEmpty())
        forEachCell(board_, [&](Cell cell) {
            if (cells_[indexOf(cell)] != 0)
                cells.push_back(cell);
        });
    return cells;
}

Zone Zone::grown() const {
    Zone grown = *this;
    for (const Cell cell : cells())
        grown.add(Area{cell, {}}.grown(1));
    return grown;
}

bool Zone::add(Cell cell) {
    if (!board_.contains({cell, {}}) || has(cell))
        return false;
    cells_.resize(board_.size.cells());
    cells_[indexOf(cell)] = 1;
    return true;
}

bool Zone::add(Area area) {
    bool grew = false;
    forEachCell(area, [&](Cell cell) { grew = add(cell) || grew; });
    return grew;
}

bool Zone::add(const Zone& other) {
    cells_.resize(std::max(cells_.size(), other.cells_.size()));
    bool grew = false;
    for (std::size_t index = 0; index < other.cells_.size(); ++index) {
        grew = grew || other.cells_[index] > cells_[index];
        cells_[index] |= other.cells_[index];
    }
    return grew;
}

} // namespace understudy::bots::proofs
