#include "core/model/board.h"

#include "core/model/lists.h"

#include <unordered_map>

namespace understudy {
namespace {

/// Tells the corners of larger things from the cells that they absorb. It must see them in reading order.
class Absorber {
public:
    bool isCorner(std::uint16_t stack, KindId kind, Area area) {
        const std::uint64_t column = (std::uint64_t{stack} << 48U) | (std::uint64_t{numberOf(kind)} << 32U) |
                                     static_cast<std::uint64_t>(area.at.x);
        if (area.at.y < clearFrom_[column])
            return false;
        for (int offset = 0; offset < area.size.width; ++offset)
            clearFrom_[column + static_cast<std::uint64_t>(offset)] = area.bottom();
        return true;
    }

private:
    /// For a column, a symbol and a kind: the first row that is not beneath an object placed already.
    std::unordered_map<std::uint64_t, int> clearFrom_;
};

} // namespace

bool Stack::has(KindId kind) const {
    return anyOf(pieces, [&](Piece piece) { return piece.kind == kind; });
}

bool operator==(const Board& a, const Board& b) {
    if (a.size != b.size || a.title != b.title)
        return false;
    const auto shared = static_cast<std::ptrdiff_t>(std::min(a.stacks.size(), b.stacks.size()));
    const bool numberedAlike = std::equal(a.stacks.begin(), a.stacks.begin() + shared, b.stacks.begin());
    return allOf(numberedAlike ? a.cells.changesFrom(b.cells) : std::vector{a.area()}, [&](Area tile) {
        const Area area = a.area().sharedWith(tile);
        for (Cell cell = area.at; cell.y < area.bottom(); ++cell.y)
            for (cell.x = area.at.x; cell.x < area.right(); ++cell.x)
                if (a.at(cell) != b.at(cell))
                    return false;
        return true;
    });
}

void forEachPlacement(const Board& board, std::span<const Kind> kinds,
                      const std::function<void(Piece, Cell)>& visit) {
    Absorber absorber;
    forEachCell(board.area(), [&](Cell cell) {
        const std::uint16_t stack = board.cells.at(cell);
        for (const Piece piece : board.stacks[stack].pieces)
            if (const Size size = kinds[numberOf(piece.kind)].size;
                size == Size{} || absorber.isCorner(stack, piece.kind, {cell, size}))
                visit(piece, cell);
    });
}

void forEachLargePiece(const Board& board, std::span<const Kind> kinds,
                       const std::function<void(Piece, Cell, bool isCorner)>& visit) {
    std::vector<Pile> large(board.stacks.size());
    for (std::size_t stack = 0; stack < large.size(); ++stack)
        for (const Piece piece : board.stacks[stack].pieces)
            if (kinds[numberOf(piece.kind)].size != Size{})
                large[stack].push_back(piece);
    if (allOf(large, [](const Pile& pile) { return pile.empty(); }))
        return;
    Absorber absorber;
    forEachCell(board.area(), [&](Cell cell) {
        const std::uint16_t stack = board.cells.at(cell);
        for (const Piece piece : large[stack])
            visit(piece, cell,
                  absorber.isCorner(stack, piece.kind, {cell, kinds[numberOf(piece.kind)].size}));
    });
}

std::optional<Placement> firstMisfit(const Board& board, std::span<const Kind> kinds) {
    std::optional<Placement> misfit;
    forEachLargePiece(board, kinds, [&](Piece piece, Cell at, bool isCorner) {
        if (!misfit && isCorner && !board.area().contains({at, kinds[numberOf(piece.kind)].size}))
            misfit = {piece, at};
    });
    return misfit;
}

} // namespace understudy
