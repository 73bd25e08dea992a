#include "learning/levels/novelty.h"

#include "core/engine/hash.h"
#include "learning/levels/wish.h"

namespace understudy::levels {
namespace {

/// A number for the kinds in each cell, which is 0 for none.
Raster<std::uint32_t> contentsOf(const Board& board) {
    Raster<std::uint32_t> contents(board.size);
    forEachCell(board.area(), [&](Cell cell) {
        for (const Piece piece : board.at(cell).pieces)
            contents[cell] += static_cast<std::uint32_t>(scramble(numberOf(piece.kind) + 1));
    });
    return contents;
}

} // namespace

void KnownLevels::add(const Board& board) {
    if (board.size.cells() > Wish::mostCells)
        return;
    known_.push_back(contentsOf(board));
    known_.push_back(known_.back().mirrored());
}

double KnownLevels::noveltyOf(const Board& board) const {
    const Raster<std::uint32_t> contents = contentsOf(board);
    double least = 1;
    for (const Raster<std::uint32_t>& known : known_) {
        int filled = 0;
        int differing = 0;
        const Size both{std::max(board.size.width, known.size().width),
                        std::max(board.size.height, known.size().height)};
        forEachCell({{}, both}, [&](Cell cell) {
            const std::uint32_t own = contents.valueOr(cell, 0);
            const std::uint32_t other = known.valueOr(cell, 0);
            filled += (own | other) != 0 ? 1 : 0;
            differing += own != other ? 1 : 0;
        });
        least = std::min(least, differing / std::max(1.0, static_cast<double>(filled)));
    }
    return least;
}

} // namespace understudy::levels
