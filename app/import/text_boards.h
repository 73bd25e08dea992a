#pragma once

#include "app/import/level_builder.h"
#include "app/import/line_sorting.h"

namespace understudy {

/// The boards of a text file, each with the title that stands before or after it. Unmarked words that are
/// no board's title are noted.
std::vector<TextBoard> boardsIn(const QString& text, const Alphabet& alphabet, LevelBuilder& builder);

/// Whether the text has a line such as "Board: 9 by 7", after which the next seven lines are rows, whatever
/// they look like.
bool statesBoardSize(const QString& text);

/// The level in its own symbols, as text that reads back as the same level.
QString levelAsText(const Board& board);

} // namespace understudy
