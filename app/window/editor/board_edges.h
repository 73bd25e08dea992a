#pragma once

#include "app/window/editor/board_actions.h"

namespace understudy {

/// Gives the view its scroll bars, and on each side the buttons that add and remove a row or a column. The
/// buttons keep their places as the board changes, so that they can be clicked again and again.
void addBoardEdges(BoardView& view, const BoardActions& actions);

} // namespace understudy
