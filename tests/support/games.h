#pragma once

#include "core/format/json_text.h"
#include "core/model/game.h"
#include "core/model/result.h"

#include <stdexcept>

// Small games for tests. A failure here throws, which fails the test that asked.
namespace understudy {

using Rows = std::vector<std::string>;

template <typename T> T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// A game file for one board, with these kinds:
///
///     # wall (solid)    b brick (solid)   r red, u blue (solid, family "tile")   x crate (solid)
///     = paddle (solid, 3x1)   o ball   @ hero   g ghost   . dot   _ pit   ~ water (backdrop)   * hero on a
///     dot
///
/// `rules` is the text of a list of rules without their ids. `patch` is merged into kinds by name, and
/// anything else in it into the file.
Json toyFile(const Rows& rows, std::string_view rules = "[]", std::string_view patch = "{}");
Game toyGame(const Rows& rows, std::string_view rules = "[]", std::string_view patch = "{}");

/// The world in the game's legend, the latest kind on top, rows joined by '|'.
std::string pictureOf(const World& world, const Game& game);

/// A file of the project's, by its path from the root.
std::string projectFile(const std::string& path);
Game starterBoard(const std::string& name);
std::string starterLesson(const std::string& name);
Game taughtStarter(const std::string& name);
/// In the gallery's order.
std::vector<std::string> starterNames();

} // namespace understudy
