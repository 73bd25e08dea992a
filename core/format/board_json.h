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
    Shared<Board> read(const Field& rows);

private:
    void spell(Board& board, const std::vector<Field>& rows) const;
    void checkObjects(const Board& board, const Field& field, const std::vector<Field>& rows);

    const Game& game_;
    std::size_t cells_ = 0;
    std::size_t objects_ = 0;
};

/// `{"rows": [...]}`
Json boardJson(const Board& board);

} // namespace understudy
