#include "core/format/board_json.h"

#include "core/actions/value_words.h"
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

Piece readPiece(const Field& field, const Game& game) {
    if (!field.isObject())
        return {readKind(field, game)};
    field.allowOnly({"kind", "facing"});
    return {readKind(field["kind"], game), readDirection(field["facing"])};
}

Json pieceJson(Piece piece, const Game& game) {
    const std::string& name = game.kind(piece.kind).name;
    return piece.facing.isZero() ? Json(name) : Json{{"kind", name}, {"facing", directionName(piece.facing)}};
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
            const Piece piece = readPiece(kind, game);
            if (stack.has(piece.kind))
                kind.fail(quote(game.kind(piece.kind).name) + " is in this cell twice");
            stack.pieces.push_back(piece);
        }
        if (symbol == blank && !stack.pieces.empty())
            kinds.fail("a space is always an empty cell; use another symbol");
        legend.push_back(std::move(stack));
    }
    return legend;
}

Json legendJson(const Game& game) {
    Json json = Json::object();
    for (const Stack& stack : game.legend) {
        Json& names = json[stack.symbol] = Json::array();
        for (const Piece piece : stack.pieces)
            names.push_back(pieceJson(piece, game));
    }
    return json;
}

Shared<Board> BoardReader::readTitled(const Field& field, std::span<const Kind> kinds) {
    Board board = boardOf(field["rows"], kinds);
    if (const std::optional<Field> title = field.find("title"); title && !title->text().empty())
        board.title = title->name();
    return Shared(std::move(board));
}

Board BoardReader::boardOf(const Field& rows, std::span<const Kind> kinds) {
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
    board.cells = Grid(board.size);
    spell(board, lines);
    checkObjects(board, kinds, rows, lines);
    board.hasOnlyCorners = !absorbsAny(board, kinds);
    return board;
}

void BoardReader::spell(Board& board, const std::vector<Field>& rows) const {
    Speller speller(board, game_);
    for (int y = 0; y < board.size.height; ++y) {
        const Field& row = rows[static_cast<std::size_t>(y)];
        std::string_view rest = row.text();
        for (int column = 1; column <= board.size.width; ++column) {
            const std::string_view symbol = rest.empty() ? blank : rest.substr(0, letterLength(rest));
            rest.remove_prefix(std::min(rest.size(), symbol.size()));
            const std::optional<std::uint16_t> index = speller.indexOf(symbol);
            if (!index)
                row.fail("the symbol " + quote(symbol) + " in column " + std::to_string(column) +
                         " is not in the legend");
            board.cells.set({column - 1, y}, *index);
        }
    }
}

void BoardReader::checkObjects(const Board& board, std::span<const Kind> kinds, const Field& field,
                               const std::vector<Field>& rows) {
    std::size_t objects = 0;
    forEachCell(board.area(), [&](Cell cell) { objects += board.at(cell).pieces.size(); });
    const auto checkCount = [&] {
        if (objects > limits::objects || objects_ + objects > limits::objectsInGame)
            field.fail("there are too many objects; the limit is " + std::to_string(limits::objects) +
                       " on a board and " + std::to_string(limits::objectsInGame) + " in a game");
    };
    checkCount();
    forEachLargePiece(board, kinds, [&](Piece piece, Cell at, bool isCorner) {
        const Kind& kind = kinds[numberOf(piece.kind)];
        if (isCorner && !board.area().contains({at, kind.size}))
            rows[static_cast<std::size_t>(at.y)].fail("the " + quote(kind.name) + " in column " +
                                                      std::to_string(at.x + 1) +
                                                      " does not fit on the board");
        // A larger object counts once for each cell that it covers, since that is what it costs.
        objects += isCorner ? static_cast<std::size_t>(kind.size.width * kind.size.height) : 0;
        --objects;
    });
    checkCount();
    objects_ += objects;
}

std::vector<std::string> rowsOf(const Board& board) {
    std::vector<std::string> rows(static_cast<std::size_t>(board.size.height));
    forEachCell(board.area(),
                [&](Cell cell) { rows[static_cast<std::size_t>(cell.y)] += board.at(cell).symbol; });
    return rows;
}

Json boardJson(const Board& board) {
    Json json;
    if (!board.title.empty())
        json["title"] = board.title;
    json["rows"] = rowsOf(board);
    return json;
}

} // namespace understudy
