#include "learning/editing/respelling.h"

#include "core/format/json_text.h"
#include "core/model/lists.h"

#include <unordered_set>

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

bool isSymbol(const std::string& text) {
    return !text.empty() && letterLength(text) == text.size() && static_cast<unsigned char>(text[0]) > ' ';
}

std::string freeSymbol(const std::vector<Stack>& legend, const std::vector<std::string>& wishes) {
    std::unordered_set<std::string_view> taken;
    for (const Stack& stack : legend)
        taken.insert(stack.symbol);
    for (const std::string& wish : wishes)
        if (isSymbol(wish) && !taken.contains(wish))
            return wish;
    for (std::size_t number = 0;; ++number)
        if (std::string symbol = symbolNumbered(number); !taken.contains(symbol))
            return symbol;
}

} // namespace

Stack spelled(const Pile& pile, Game& game, const std::string& wanted) {
    if (contains(game.legend, Stack{wanted, pile}))
        return {wanted, pile};
    if (pile.empty())
        return {" ", {}};
    if (const Stack* known = findIf(game.legend, [&](const Stack& stack) { return stack.pieces == pile; }))
        return *known;
    const std::string& name = game.kind(pile.back().kind).name;
    return game.legend.emplace_back(
        Stack{freeSymbol(game.legend, {wanted, name.substr(0, letterLength(name))}), pile});
}

Board withKindAt(Board board, Area area, KindId from, KindId to, Game& game) {
    const std::uint16_t old = board.cells.at(area.at);
    Pile pile = board.stacks[old].pieces;
    for (Piece& piece : pile)
        piece.kind = piece.kind == from ? to : piece.kind;
    const auto added = static_cast<std::uint16_t>(board.stacks.size());
    board.stacks.push_back(spelled(pile, game));
    forEachCell(area, [&](Cell cell) {
        if (board.cells.at(cell) == old)
            board.cells.set(cell, added);
    });
    return board;
}

} // namespace understudy
