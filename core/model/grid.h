#pragma once

#include "core/model/geometry.h"

#include <memory>
#include <span>

namespace understudy {

/// A number for each cell of a board. Copies share square tiles until one writes, so a step of the undo
/// history costs only the tiles that it touched.
class Grid {
public:
    Grid() = default;
    /// All zeros.
    explicit Grid(Size size);
    /// From one number for each cell, row by row.
    Grid(Size size, std::span<const std::uint16_t> numbers);

    /// The cell must be on the grid.
    std::uint16_t at(Cell cell) const { return (*tiles_[tileIndex(cell)])[indexInTile(cell)]; }
    void set(Cell cell, std::uint16_t number);

    /// Tiles that hold all the cells in which two grids of one size differ. They may reach past the edge.
    std::vector<Area> changesFrom(const Grid& other) const;

private:
    static constexpr int tileSide = 32;
    using Tile = std::array<std::uint16_t, std::size_t{tileSide} * tileSide>;

    std::size_t tileIndex(Cell cell) const {
        const int index = (cell.y / tileSide * tilesAcross_) + (cell.x / tileSide);
        return static_cast<std::size_t>(index);
    }
    static std::size_t indexInTile(Cell cell) {
        const int index = (cell.y % tileSide * tileSide) + (cell.x % tileSide);
        return static_cast<std::size_t>(index);
    }

    int tilesAcross_ = 0;
    std::vector<std::shared_ptr<Tile>> tiles_;
};

} // namespace understudy
