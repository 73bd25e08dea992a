#pragma once

#include "core/model/game.h"

namespace understudy {

/// A board that ships inside the program, with its lesson.
struct Starter {
    /// The file's name without its ending: "breakout".
    std::string name;
    /// One line about it, for the gallery.
    std::string blurb;
    /// No rules.
    Game board;
    /// Lines of the script protocol.
    std::string lesson;
};

/// In the gallery's order.
std::vector<Starter> starters();

/// What New begins with: an empty board, and a few kinds to draw on it.
Game newGame();
/// What the guide begins with.
Game firstGame();

} // namespace understudy
