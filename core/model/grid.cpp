#include "core/model/grid.h"

#include <atomic>

namespace understudy {

Grid::Grid(Size size) : tilesAcross_((size.width + tileSide - 1) / tileSide) {
    const int count = tilesAcross_ * ((size.height + tileSide - 1) / tileSide);
    tiles_.assign(static_cast<std::size_t>(count), std::make_shared<Tile>());
}

Grid::Grid(Size size, std::span<const std::uint16_t> numbers) : Grid(size) {
    auto number = numbers.begin();
    forEachCell({{}, size}, [&](Cell cell) { set(cell, *number++); });
}

void Grid::set(Cell cell, std::uint16_t number) {
    if (at(cell) == number)
        return;
    std::shared_ptr<Tile>& tile = tiles_[tileIndex(cell)];
    if (tile.use_count() > 1)
        tile = std::make_shared<Tile>(*tile);
    else // Another thread may only just have let go of it.
        std::atomic_thread_fence(std::memory_order_acquire);
    (*tile)[indexInTile(cell)] = number;
}

std::vector<Area> Grid::changesFrom(const Grid& other) const {
    std::vector<Area> changed;
    for (std::size_t index = 0; index < tiles_.size(); ++index)
        if (tiles_[index] != other.tiles_[index] && *tiles_[index] != *other.tiles_[index]) {
            const auto number = static_cast<int>(index);
            changed.push_back(
                {{number % tilesAcross_ * tileSide, number / tilesAcross_ * tileSide}, {tileSide, tileSide}});
        }
    return changed;
}

} // namespace understudy
