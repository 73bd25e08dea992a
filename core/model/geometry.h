#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace understudy {

/// A cell of the board, or an offset between two. y grows downward.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr bool isZero() const { return x == 0 && y == 0; }
    constexpr bool isDiagonal() const { return x != 0 && y != 0; }

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator-(Cell a) { return {-a.x, -a.y}; }
    /// Reading order: by row, then by column.
    friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

constexpr int dot(Cell a, Cell b) { return (a.x * b.x) + (a.y * b.y); }
constexpr Cell turnedRight(Cell way) { return {-way.y, way.x}; }
constexpr Cell turnedLeft(Cell way) { return {way.y, -way.x}; }

/// `offset` is given for a thing that faces right, as one does that has not moved yet.
constexpr Cell turnedTo(Cell facing, Cell offset) {
    if (facing.isZero())
        return offset;
    return {(offset.x * facing.x) - (offset.y * facing.y), (offset.x * facing.y) + (offset.y * facing.x)};
}

/// Undoes `turnedTo`, for a facing that is not diagonal.
constexpr Cell turnedFrom(Cell facing, Cell offset) { return turnedTo({facing.x, -facing.y}, offset); }

constexpr std::array<Cell, 4> fourWays{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
constexpr std::array<Cell, 8> eightWays{
    {{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};

/// Hops of one cell each, straight or diagonal.
using Path = std::vector<Cell>;

struct Size {
    int width = 1;
    int height = 1;

    constexpr std::size_t cells() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// A rectangle of whole cells. `right` and `bottom` are one past its end.
struct Area {
    Cell at;
    Size size;

    /// The smallest that has both cells.
    static constexpr Area between(Cell a, Cell b) {
        const Cell first{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {first, {std::max(a.x, b.x) - first.x + 1, std::max(a.y, b.y) - first.y + 1}};
    }

    constexpr int right() const { return at.x + size.width; }
    constexpr int bottom() const { return at.y + size.height; }
    constexpr Area moved(Cell offset) const { return {at + offset, size}; }
    constexpr Area grown(int cells) const {
        return {at - Cell{cells, cells}, {size.width + (2 * cells), size.height + (2 * cells)}};
    }
    constexpr bool sharesColumns(Area other) const { return at.x < other.right() && other.at.x < right(); }
    constexpr bool sharesRows(Area other) const { return at.y < other.bottom() && other.at.y < bottom(); }
    constexpr bool overlaps(Area other) const { return sharesColumns(other) && sharesRows(other); }
    constexpr bool contains(Area inner) const {
        return inner.at.x >= at.x && inner.at.y >= at.y && inner.right() <= right() &&
               inner.bottom() <= bottom();
    }
    /// It has no cells if they do not overlap.
    constexpr Area sharedWith(Area other) const {
        const Cell first{std::max(at.x, other.at.x), std::max(at.y, other.at.y)};
        return {first,
                {std::max(0, std::min(right(), other.right()) - first.x),
                 std::max(0, std::min(bottom(), other.bottom()) - first.y)}};
    }
    /// The cell nearest to `inner.at` at which `inner` lies within this area.
    constexpr Cell fit(Area inner) const {
        return {std::max(at.x, std::min(inner.at.x, right() - inner.size.width)),
                std::max(at.y, std::min(inner.at.y, bottom() - inner.size.height))};
    }

    friend constexpr bool operator==(Area, Area) = default;
};

/// In reading order.
template <typename Visit> void forEachCell(Area area, Visit visit) {
    for (int y = area.at.y; y < area.bottom(); ++y)
        for (int x = area.at.x; x < area.right(); ++x)
            visit(Cell{x, y});
}

/// The rings of cells between two areas, plus one; 0 if they overlap.
constexpr int gapBetween(Area a, Area b) {
    return std::max({0, a.at.x - b.right() + 1, b.at.x - a.right() + 1, a.at.y - b.bottom() + 1,
                     b.at.y - a.bottom() + 1});
}

/// How many straight hops it takes for two areas to overlap, with nothing in the way.
constexpr int hopsBetween(Area a, Area b) {
    return std::max({0, a.at.x - b.right() + 1, b.at.x - a.right() + 1}) +
           std::max({0, a.at.y - b.bottom() + 1, b.at.y - a.bottom() + 1});
}

/// A number with 16 bits after the point.
using Fixed = std::int32_t;
constexpr Fixed fixedOne = 1 << 16;

/// A position in the world, or an offset between two, in cells.
struct Point {
    static constexpr int fractionBits = 16;

    Fixed x = 0;
    Fixed y = 0;

    static constexpr Point of(Cell cell) { return {cell.x << fractionBits, cell.y << fractionBits}; }
    /// The nearest.
    constexpr Cell cell() const {
        return {(x + (fixedOne / 2)) >> fractionBits, (y + (fixedOne / 2)) >> fractionBits};
    }
    /// From that cell to here.
    constexpr Point fine() const { return *this - of(cell()); }
    constexpr bool isZero() const { return x == 0 && y == 0; }

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    /// Reading order.
    friend constexpr bool operator<(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// A position in cells as a hand gives it or an eye sees it. The simulation never holds one.
struct Spot {
    double x = 0;
    double y = 0;

    static constexpr Spot of(Cell cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }

    friend constexpr bool operator==(Spot, Spot) = default;
};

} // namespace understudy
