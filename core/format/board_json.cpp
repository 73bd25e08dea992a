#include "core/format/board_json.h"

#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>
#include <unordered_map>

namespace understudy {
namespace {

constexpr std::string_view blank = " ";

int widthOf(const Field& row) {
    int letters = 0;
    for (std::string_view rest = row.text(); !rest.empty(); rest.remove_prefix(letterLength(rest)))
        if (++letters > limits::boardSide)
            row.fail("the row is too long; the limit is " + std::to_string(limits::boardSide) + " cells");
    return letters;
}

/// Gives each symbol that a board uses a place among its stacks.
class Speller {
public:
    Speller(Board& board, const Game& game) : board_(board), game_(game) {}

    /// None if the legend lacks it.
    std::optional<std::uint16_t> indexOf(std::string_view symbol) {
        std::optional<std::uint16_t>& index =
            symbol.size() == 1 ? byByte_.at(static_cast<unsigned char>(symbol.front())) : byLetter_[symbol];
        if (index)
            return index;
        const Stack* stack = findIf(game_.legend, [&](const Stack& entry) { return entry.symbol == symbol; });
        if (stack || symbol == blank) {
            index = static_cast<std::uint16_t>(board_.stacks.size());
            board_.stacks.push_back(stack ? *stack : Stack{std::string(blank), {}});
        }
        return index;
    }

private:
    Board& board_;
    const Game& game_;
    std::array<std::optional<std::uint16_t>, 256> byByte_;
    std::unordered_map<std::string_view, std::optional<std::uint16_t>> byLetter_;
};

} // namespace

std::vector<Stack> readLegend(const Field& field, const Game& game) {
    std::vector<Stack> legend;
    for (const auto& [symbol, kinds] : field.members(limits::symbols)) {
        if (symbol.empty() || letterLength(symbol) != symbol.size())
            kinds.fail("a symbol must be exactly one character");
        Stack stack{symbol, {}};
        for (const Field& kind : kinds.isText() ? std::vector{kinds} : kinds.items(0, limits::kindsInCell)) {
            if (contains(stack.kinds, readKind(kind, game)))
                kind.fail(quote(kind.text()) + " is in this cell twice");
            stack.kinds.push_back(readKind(kind, game));
        }
        if (symbol == blank && !stack.kinds.empty())
            kinds.fail("a space is always an empty cell; use another symbol");
        legend.push_back(std::move(stack));
    }
    return legend;
}

Json legendJson(const Game& game) {
    Json json = Json::object();
    for (const Stack& stack : game.legend) {
        Json& names = json[stack.symbol] = Json::array();
        for (const KindId kind : stack.kinds)
            names.push_back(game.kind(kind).name);
    }
    return json;
}

Shared<Board> BoardReader::read(const Field& rows) {
    const std::vector<Field> lines = rows.items(1, limits::boardSide);
    Board board{{0, static_cast<int>(lines.size())}, {}, {}};
    for (const Field& line : lines)
        board.size.width = std::max(board.size.width, widthOf(line));
    if (board.size.width == 0)
        rows.fail("every row is empty; a board needs at least one cell");
    const std::size_t cells = static_cast<std::size_t>(board.size.width) * lines.size();
    cells_ += cells;
    if (cells_ > limits::cellsInGame)
        rows.fail("the boards are too large together; the limit is " + std::to_string(limits::cellsInGame) +
                  " cells");
    board.cells.reserve(cells);
    spell(board, lines);
    checkObjects(board, rows, lines);
    return Shared(std::move(board));
}

void BoardReader::spell(Board& board, const std::vector<Field>& rows) const {
    Speller speller(board, game_);
    for (const Field& row : rows) {
        std::string_view rest = row.text();
        for (int column = 1; column <= board.size.width; ++column) {
            const std::string_view symbol = rest.empty() ? blank : rest.substr(0, letterLength(rest));
            rest.remove_prefix(std::min(rest.size(), symbol.size()));
            const std::optional<std::uint16_t> index = speller.indexOf(symbol);
            if (!index)
                row.fail("the symbol " + quote(symbol) + " in column " + std::to_string(column) +
                         " is not in the legend");
            board.cells.push_back(*index);
        }
    }
}

void BoardReader::checkObjects(const Board& board, const Field& field, const std::vector<Field>& rows) {
    std::size_t objects = 0;
    for (const std::uint16_t cell : board.cells)
        objects += board.stacks[cell].kinds.size();
    const auto checkCount = [&] {
        if (objects > limits::objects || objects_ + objects > limits::objectsInGame)
            field.fail("there are too many objects; the limit is " + std::to_string(limits::objects) +
                       " on a board and " + std::to_string(limits::objectsInGame) + " in a game");
    };
    checkCount();
    const auto isLarge = [&](KindId kind) { return game_.kind(kind).size != Size{}; };
    if (anyOf(board.stacks, [&](const Stack& stack) { return anyOf(stack.kinds, isLarge); })) {
        objects = 0;
        forEachPlacement(board, game_.kinds, [&](KindId id, Cell at) {
            const Kind& kind = game_.kind(id);
            if (!Area{{}, board.size}.contains({at, kind.size}))
                rows[static_cast<std::size_t>(at.y)].fail("the " + quote(kind.name) + " in column " +
                                                          std::to_string(at.x + 1) +
                                                          " does not fit on the board");
            // A larger object counts once for each cell that it covers, since that is what it costs.
            objects += static_cast<std::size_t>(kind.size.width * kind.size.height);
            checkCount();
        });
    }
    objects_ += objects;
}

Json boardJson(const Board& board) {
    Json rows = Json::array();
    auto cell = board.cells.begin();
    for (int y = 0; y < board.size.height; ++y) {
        std::string row;
        for (int x = 0; x < board.size.width; ++x, ++cell)
            row += board.stacks[*cell].symbol;
        rows.push_back(std::move(row));
    }
    return {{"rows", std::move(rows)}};
}

} // namespace understudy
