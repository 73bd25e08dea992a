#include "learning/editing/cutouts.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"

#include <cmath>

namespace understudy {

std::vector<Placement> placementsIn(const Board& board, std::span<const Kind> kinds, Area area) {
    std::vector<Placement> things;
    forEachCell(board.area().sharedWith(area), [&](Cell cell) {
        for (const Piece piece : board.at(cell).pieces)
            if (kinds[numberOf(piece.kind)].size == Size{})
                things.push_back({piece, cell});
    });
    const std::size_t small = things.size();
    std::ranges::copy(largeThingsIn(board, kinds, area), std::back_inserter(things));
    const auto height = [&](Placement thing) {
        const Pile& pile = board.at(thing.at).pieces;
        return std::ranges::find(pile, thing.piece) - pile.begin();
    };
    std::inplace_merge(
        things.begin(), things.begin() + static_cast<std::ptrdiff_t>(small), things.end(),
        [&](Placement a, Placement b) { return a.at != b.at ? a.at < b.at : height(a) < height(b); });
    return things;
}

Cutout copyOf(const Board& board, std::span<const Kind> kinds, Area area, std::optional<KindId> only) {
    Cutout cutout{area.size};
    for (const Placement thing : placementsIn(board, kinds, area))
        if (area.contains({thing.at, kinds[numberOf(thing.piece.kind)].size}) &&
            thing.piece.kind == only.value_or(thing.piece.kind))
            cutout.things.push_back({thing.piece, thing.at - area.at});
    return cutout;
}

Cutout flipped(Cutout cutout, std::span<const Kind> kinds, Flip flip) {
    for (Placement& thing : cutout.things) {
        const Kind& kind = kinds[numberOf(thing.piece.kind)];
        Cell& facing = thing.piece.facing;
        if (flip == Flip::UpDown) {
            thing.at.y = cutout.size.height - thing.at.y - kind.size.height;
            facing.y = -facing.y;
        } else {
            thing.at.x = cutout.size.width - thing.at.x - kind.size.width;
            // A picture that turns is drawn facing right until it is given a facing.
            facing.x = facing.isZero() && kind.turns ? -1 : -facing.x;
        }
    }
    return cutout;
}

std::vector<Cell> floodFrom(const Board& board, std::span<const Kind> kinds, Cell start) {
    if (!board.area().contains({start, {}}))
        return {};
    const auto indexOf = [&](Cell cell) {
        const int index = (cell.y * board.size.width) + cell.x;
        return static_cast<std::size_t>(index);
    };
    // For each cell, a sum that tells one set of kinds from another.
    std::vector<std::uint64_t> cover(indexOf({0, board.size.height}));
    forEachPlacement(board, kinds, [&](Piece piece, Cell at) {
        const std::uint64_t mark = Hasher().add(piece.kind).result();
        forEachCell({at, kinds[numberOf(piece.kind)].size}, [&](Cell cell) { cover[indexOf(cell)] += mark; });
    });
    const std::uint64_t wanted = cover[indexOf(start)]++;
    std::vector<Cell> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const Cell way : fourWays)
            if (const Cell cell = reached[next] + way;
                board.area().contains({cell, {}}) && cover[indexOf(cell)] == wanted) {
                ++cover[indexOf(cell)];
                reached.push_back(cell);
            }
    return reached;
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const Cell span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto share = [&](int length) {
            return static_cast<int>(std::lround(static_cast<double>(length) * step / steps));
        };
        cells.push_back(from + Cell{share(span.x), share(span.y)});
    }
    return cells;
}

} // namespace understudy
