#pragma once

#include "learning/playtest/challenge.h"
#include "tests/support/games.h"
#include "tests/support/rule_text.h"

namespace understudy::bots {

/// A hero who steps with the arrows and wins at a pit, under any further rules.
inline Rulebook walkingGame(const Rows& rows, const std::string& more = {}, std::string_view patch = "{}") {
    const std::string walking =
        ruleList({onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right"),
                  onKey("Up", "hero", "step", "up"), onKey("Down", "hero", "step", "down"),
                  when("touch", "hero", "pit", R"({"do": "win", "winner": "player"})") +
                      (more.empty() ? "" : "," + more)});
    return Rulebook(toyGame(rows, walking, patch));
}

inline Challenge firstLevelOf(const Rulebook& rules) { return {rules, rules.game().levels.front()}; }

} // namespace understudy::bots
