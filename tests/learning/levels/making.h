#pragma once

#include "learning/levels/workshop.h"
#include "tests/support/vaults.h"

namespace understudy::levels {

/// Enough for a small level.
constexpr int fewGenerations = 300;

inline std::shared_ptr<const Study> studyOf(const Game& game, const std::optional<Base>& base = {}) {
    return must(Study::of(Rulebook(game), base, {}));
}

inline std::vector<NewLevel> levelsFrom(const Study& study, Order order) {
    order.generations = std::min(order.generations, fewGenerations);
    std::vector<NewLevel> made;
    makeLevels(study, order, {[&](const NewLevel& level) { made.push_back(level); }}, {});
    return made;
}

inline int countOn(const Board& board, const Game& game, const std::string& kind) {
    int count = 0;
    forEachPlacement(board, game.kinds,
                     [&](Piece piece, Cell) { count += game.kind(piece.kind).name == kind ? 1 : 0; });
    return count;
}

/// The game, with one level of these rows in its own legend.
Game withRows(const Game& game, const Rows& rows);

} // namespace understudy::levels
