// Grids with a letter for each cell, in the game's own legend.
#include "app/import/readers.h"
#include "app/import/text_boards.h"

namespace understudy {

void readTextGrids(const QString& text, LevelBuilder& builder) {
    const Alphabet alphabet{
        [&](char32_t letter) { return letter == U'-' || letter == U'_' || builder.isInLegend(letter); }};
    const LevelBuilder::Interpreter interpret = [&](const std::string& letter, const QString& place) {
        FileSymbol symbol = builder.lookUp(letter, place);
        builder.takeDashForFloor(symbol);
        return builder.addAlone(std::move(symbol));
    };
    for (bool isFirst = true; const TextBoard& board : boardsIn(text, alphabet, builder)) {
        if (!std::exchange(isFirst, false) && board.title.isEmpty())
            builder.noteParting(placeOf(board.rows.front().line));
        builder.addBoard(board, interpret);
    }
}

} // namespace understudy
