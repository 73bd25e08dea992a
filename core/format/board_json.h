#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

namespace understudy {

std::vector<Stack> readLegend(const Field& field, const Game& game);
Json legendJson(const Game& game);

/// Reads boards in one game's legend, and keeps all of them together within the limits.
class BoardReader {
public:
    explicit BoardReader(const Game& game) : game_(game) {}

    /// `rows` is a list of text. Short rows are padded.
    Shared<Board> read(const Field& rows) { return Shared(boardOf(rows, game_.kinds)); }
    /// From `rows` and an optional `title`. `kinds` gives the sizes that its things have.
    Shared<Board> readTitled(const Field& field, std::span<const Kind> kinds);

private:
    Board boardOf(const Field& rows, std::span<const Kind> kinds);
    void spell(Board& board, const std::vector<Field>& rows) const;
    void checkObjects(const Board& board, std::span<const Kind> kinds, const Field& field,
                      const std::vector<Field>& rows);

    const Game& game_;
    std::size_t cells_ = 0;
    std::size_t objects_ = 0;
};

/// In the symbols of its stacks.
std::vector<std::string> rowsOf(const Board& board);
/// `{"title": ..., "rows": [...]}`
Json boardJson(const Board& board);

} // namespace understudy
