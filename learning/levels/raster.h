#pragma once

#include "core/model/geometry.h"

#include <span>

// Everything in `levels` is in a namespace of its own, as the bots are.
namespace understudy::levels {

/// A value for each cell of a board.
template <typename Value> class Raster {
public:
    Raster() = default;
    explicit Raster(Size size, const Value& value = {}) : size_(size), values_(size.cells(), value) {}

    Size size() const { return size_; }
    Area area() const { return {{}, size_}; }
    bool has(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size_.width && cell.y < size_.height;
    }
    /// The cell must be on it.
    const Value& operator[](Cell cell) const { return values_[indexOf(cell)]; }
    Value& operator[](Cell cell) { return values_[indexOf(cell)]; }
    Value valueOr(Cell cell, Value outside) const { return has(cell) ? (*this)[cell] : outside; }
    /// Row by row.
    std::span<const Value> values() const { return values_; }
    std::span<Value> values() { return values_; }

    Cell mirrorOf(Cell cell) const { return {size_.width - 1 - cell.x, cell.y}; }
    Raster mirrored() const {
        Raster mirror(size_);
        forEachCell(area(), [&](Cell cell) { mirror[cell] = (*this)[mirrorOf(cell)]; });
        return mirror;
    }

    friend bool operator==(const Raster&, const Raster&) = default;

private:
    std::size_t indexOf(Cell cell) const {
        const int index = (cell.y * size_.width) + cell.x;
        return static_cast<std::size_t>(index);
    }

    Size size_{0, 0};
    std::vector<Value> values_;
};

/// Each is 0 or 1.
using Mask = Raster<std::uint8_t>;

} // namespace understudy::levels
