#include "core/model/board.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

/// Tells the corners of larger things from the cells that they absorb. It must see them in reading order.
class Absorber {
public:
    explicit Absorber(const Board& board) : board_(board), clearFrom_(board.stacks.size()) {}

    /// For the piece at that height in the cell's stack.
    bool isCorner(Area area, std::size_t height) {
        const std::uint16_t stack = board_.cells.at(area.at);
        const auto width = static_cast<std::size_t>(board_.size.width);
        std::vector<int>& columns = clearFrom_[stack];
        columns.resize(width * board_.stacks[stack].pieces.size());
        const std::span<int> beneath =
            std::span(columns).subspan((height * width) + static_cast<std::size_t>(area.at.x));
        if (area.at.y < beneath.front())
            return false;
        std::fill_n(beneath.begin(), std::min(area.size.width, board_.size.width - area.at.x), area.bottom());
        return true;
    }

private:
    const Board& board_;
    /// By stack, then by height and column: the first row that is not beneath an object placed already.
    std::vector<std::vector<int>> clearFrom_;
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
    Absorber absorber(board);
    forEachCell(board.area(), [&](Cell cell) {
        std::size_t height = 0;
        for (const Piece piece : board.at(cell).pieces) {
            const Size size = kinds[numberOf(piece.kind)].size;
            if (size == Size{} || absorber.isCorner({cell, size}, height))
                visit(piece, cell);
            ++height;
        }
    });
}

void forEachLargePiece(const Board& board, std::span<const Kind> kinds,
                       const std::function<void(Piece, Cell, bool isCorner)>& visit) {
    // By stack, the heights of its larger pieces.
    std::vector<std::vector<std::size_t>> large(board.stacks.size());
    for (std::size_t stack = 0; stack < large.size(); ++stack)
        for (std::size_t height = 0; height < board.stacks[stack].pieces.size(); ++height)
            if (kinds[numberOf(board.stacks[stack].pieces[height].kind)].size != Size{})
                large[stack].push_back(height);
    if (allOf(large, [](const std::vector<std::size_t>& heights) { return heights.empty(); }))
        return;
    Absorber absorber(board);
    forEachCell(board.area(), [&](Cell cell) {
        for (const std::size_t height : large[board.cells.at(cell)]) {
            const Piece piece = board.at(cell).pieces[height];
            visit(piece, cell, absorber.isCorner({cell, kinds[numberOf(piece.kind)].size}, height));
        }
    });
}

std::vector<Placement> largeThingsIn(const Board& board, std::span<const Kind> kinds, Area area) {
    std::vector<Placement> things;
    const auto consider = [&](Piece piece, Cell at, bool isCorner) {
        const Size size = kinds[numberOf(piece.kind)].size;
        if (isCorner && size != Size{} && area.overlaps({at, size}))
            things.push_back({piece, at});
    };
    if (!board.hasOnlyCorners)
        forEachLargePiece(board, kinds, consider);
    else if (const int reach = largestSideOn(board, kinds) - 1; reach > 0)
        forEachCell(board.area().sharedWith(area.grown(reach)), [&](Cell cell) {
            for (const Piece piece : board.at(cell).pieces)
                consider(piece, cell, true);
        });
    return things;
}

int largestSideOn(const Board& board, std::span<const Kind> kinds) {
    int side = 1;
    for (const Stack& stack : board.stacks)
        for (const Piece piece : stack.pieces) {
            const Size size = kinds[numberOf(piece.kind)].size;
            side = std::max({side, size.width, size.height});
        }
    return side;
}

bool absorbsAny(const Board& board, std::span<const Kind> kinds) {
    bool absorbs = false;
    forEachLargePiece(board, kinds, [&](Piece, Cell, bool isCorner) { absorbs = absorbs || !isCorner; });
    return absorbs;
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
