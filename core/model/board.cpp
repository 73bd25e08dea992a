#include "core/model/board.h"

#include <unordered_map>

namespace understudy {

void forEachPlacement(const Board& board, std::span<const Kind> kinds,
                      const std::function<void(KindId, Cell)>& visit) {
    // For a column, a symbol and a kind: the first row that is not beneath an object placed already.
    std::unordered_map<std::uint64_t, int> clearFrom;
    const auto place = [&](std::uint16_t stack, KindId kind, Cell at) {
        const Size size = kinds[numberOf(kind)].size;
        if (size != Size{}) {
            const std::uint64_t column = (std::uint64_t{stack} << 48U) |
                                         (std::uint64_t{numberOf(kind)} << 32U) |
                                         static_cast<std::uint64_t>(at.x);
            if (at.y < clearFrom[column])
                return;
            for (int offset = 0; offset < size.width; ++offset)
                clearFrom[column + static_cast<std::uint64_t>(offset)] = at.y + size.height;
        }
        visit(kind, at);
    };

    auto stack = board.cells.begin();
    for (int y = 0; y < board.size.height; ++y)
        for (int x = 0; x < board.size.width; ++x, ++stack)
            for (const KindId kind : board.stacks[*stack].kinds)
                place(*stack, kind, {x, y});
}

} // namespace understudy
