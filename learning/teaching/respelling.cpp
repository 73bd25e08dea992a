#include "learning/teaching/respelling.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

/// Digits and letters first. After them come the 20,000 ideographs from U+4E00, more than a legend can hold.
std::string symbolNumbered(std::size_t number) {
    constexpr std::string_view plain = "23456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    if (number < plain.size())
        return {plain[number]};
    const std::size_t code = 0x4E00 + number - plain.size();
    return {static_cast<char>(0xE0U | (code >> 12U)), static_cast<char>(0x80U | ((code >> 6U) & 0x3FU)),
            static_cast<char>(0x80U | (code & 0x3FU))};
}

std::string freeSymbol(const std::vector<Stack>& legend) {
    for (std::size_t number = 0;; ++number)
        if (std::string symbol = symbolNumbered(number);
            !anyOf(legend, [&](const Stack& stack) { return stack.symbol == symbol; }))
            return symbol;
}

} // namespace

Board withKindAt(const Board& board, Area area, KindId from, KindId to, std::vector<Stack>& legend) {
    const int corner = (area.at.y * board.size.width) + area.at.x;
    const std::uint16_t old = board.cells[static_cast<std::size_t>(corner)];
    Stack added{freeSymbol(legend), board.stacks[old].kinds};
    std::ranges::replace(added.kinds, from, to);
    legend.push_back(added);

    // A board lists its stacks in the order in which they first appear, as one that is read from a file does.
    Board changed{board.size};
    changed.cells.reserve(board.cells.size());
    std::vector<std::optional<std::uint16_t>> renumbered(board.stacks.size() + 1);
    auto cell = board.cells.begin();
    for (Cell at; at.y < board.size.height; ++at.y)
        for (at.x = 0; at.x < board.size.width; ++at.x, ++cell) {
            const bool isChanged = *cell == old && area.contains({at, {}});
            std::optional<std::uint16_t>& index = isChanged ? renumbered.back() : renumbered[*cell];
            if (!index) {
                index = static_cast<std::uint16_t>(changed.stacks.size());
                changed.stacks.push_back(isChanged ? added : board.stacks[*cell]);
            }
            changed.cells.push_back(*index);
        }
    return changed;
}

} // namespace understudy
