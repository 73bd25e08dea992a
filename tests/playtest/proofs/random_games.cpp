#include "tests/playtest/proofs/random_games.h"

#include "learning/playtest/dice.h"
#include "tests/playtest/puzzle/puzzle_rules.h"

namespace understudy::bots::toys {
namespace {

/// Rules for one trigger, of which a game has at most one, and the symbols that they are about.
struct Theme {
    std::vector<std::string> rules;
    std::string symbols;
};

std::vector<Theme> winThemes() {
    return {{{winsOn("covered", "water", "crate")}, "~x"},
            {{winsOn("covered", "water", "crate")}, "~x"},
            {{winsOn("covered", "water", "crate")}, "~~xx"},
            {{winsOn("covered", "crate", "water")}, "~x"},
            {{winsOn("touch", "hero", "water")}, "~##"},
            {{winsOn("touch", "hero", "water")}, "~bb."},
            {{winsOn("blocked", "hero", "red")}, "r##"},
            {{winsOn("gone", "dot")}, "..#"},
            {{winsOn("gone", "crate")}, "x_"},
            {{winsOn("touch", "ghost", "water")}, "g~"},
            {{winsAtScore(2)}, "..#"}};
}

std::vector<Theme> sideThemes() {
    const std::string gone = otherDoes("delete");
    const std::string door = R"({"trigger": "blocked", "subject": "hero", "other": "brick"})";
    const auto either = [&](const std::string& a, const std::string& b) {
        return R"({"when": )" + door + R"(, "cases": [{"if": [], "outcomes": [[)" + a + "], [" + b + "]]}]}";
    };
    return {
        {{when("touch", "hero", "dot", gone + "," + scoring(1)), when("touch", "hero", "dot", gone),
          when("touch", "hero", "dot", allDo("brick", "delete")),
          when("touch", "hero", "dot", otherDoes("become", R"("kind": "wall")")),
          when("touch", "hero", "dot", allDo("crate", "step", R"("way": "left", "cells": 1)"))},
         "."},
        {{when("blocked", "hero", "brick", gone), uponIf(door, R"({"counter": "score", "atLeast": 1})", gone),
          when("blocked", "hero", "brick", otherDoes("become", R"("kind": "crate")")),
          when("blocked", "hero", "brick", moverDoes("pass-through")), either(losing(), gone),
          uponIf(door, R"({"side": "right"})", gone)},
         "b"},
        {{when("touch", "hero", "pit", losing()),
          when("touch", "hero", "pit", moverDoes("place", R"("at": "twin")")),
          when("touch", "hero", "pit", moverDoes("step", R"("way": "onward", "cells": 1)")),
          when("separate", "hero", "pit", otherDoes("become", R"("kind": "brick")"))},
         "__"},
        {{when("touch", "crate", "pit", moverDoes("delete") + "," + gone),
          when("touch", "crate", "pit", moverDoes("step", R"("way": "down", "cells": 1)"))},
         "_"},
        {{pushes("crate", "crate"), when("blocked", "crate", "crate", gone)}, "x"},
        {{when("edge", "crate", "", moverDoes("place", R"("at": "round-the-edge")")),
          when("edge", "crate", "", moverDoes("stop"))},
         ""},
        {{when("edge", "hero", "", moverDoes("place", R"("at": "far-side")")),
          when("edge", "hero", "", moverDoes("stop"))},
         ""},
        {{startsGoing("ghost", "right") + "," + bouncesOff("ghost", ""),
          when("start", "ghost", "", moverDoes("chase", R"("whom": {"all": "hero"})")),
          when("pattern", "ghost", "", moverDoes("step", R"("way": "down", "cells": 1)"))},
         "g"},
        {{when("touch", "hero", "ghost", losing())}, "g"},
        {{when("click", "wall", "", moverDoes("delete"))}, "#"},
        {{upon(R"({"trigger": "timer", "ticks": 5, "once": true})", losing()),
          upon(R"({"trigger": "timer", "ticks": 4, "once": true})",
               R"({"do": "spawn", "kind": "crate", "at": {"cell": [1, 1]}})")},
         ""}};
}

std::string keysOf(Dice& dice) {
    const std::string verb = dice.oneIn(4) ? "go" : "step";
    std::string rules = dice.oneIn(3) ? onKey("Right", "hero", verb, "right") + "," +
                                            onKey("Down", "hero", verb, "down") + "," +
                                            onKey("Left", "hero", verb, dice.oneIn(4) ? "up-left" : "left")
                                      : arrows(verb);
    if (verb == "go" && dice.oneIn(2))
        rules += "," + when("release", "hero", "", dice.oneIn(2) ? moverDoes("stop") : "");
    return rules;
}

Rows boardOf(const std::string& symbols, Dice& dice) {
    Rows rows(2 + dice.roll(2), std::string(4 + dice.roll(2), ' '));
    // The last to be placed, and so never lost, is the hero.
    for (const char symbol : symbols + "@") {
        char* cell = nullptr;
        for (int tries = 0; tries < 8 && (cell == nullptr || *cell != ' '); ++tries)
            cell = &rows[dice.roll(rows.size())][dice.roll(rows.front().size())];
        *cell = symbol;
    }
    return rows;
}

} // namespace

RandomGame randomGame(std::uint64_t seed) {
    static const std::vector<Theme> wins = winThemes();
    static const std::vector<Theme> sides = sideThemes();
    Dice dice(seed);
    const Theme& win = dice.pick(wins);
    std::string rules = keysOf(dice) + "," + win.rules.front();
    rules += "," + pushes("hero", "crate", dice.oneIn(6) ? "go" : "step");
    std::string symbols = win.symbols + (dice.oneIn(10) ? "@" : "#");
    for (const Theme& side : sides)
        if (dice.oneIn(7)) {
            rules += "," + dice.pick(side.rules);
            symbols += side.symbols;
        }
    const auto speed = [&] { return std::string(dice.pick(std::array{"30", "30", "24", "12"})); };
    std::string patch = R"({"ghost": {"speed": 30}, "hero": {"speed": )" + speed();
    patch += R"(}, "crate": {"speed": )" + speed() + "}}";

    const Rows rows = boardOf(symbols, dice);
    const Challenge whole = challengeOf(rows, {rules}, patch);
    Plan begun(dice.oneIn(4) ? 3 : 0);
    for (Move& move : begun)
        move = {{.held = {dice.pick(whole.repertoire().keys)}}, 1 + static_cast<int>(dice.roll(3))};
    const World start = played(whole.start(), whole.rules(), begun);
    return {start.standing == Standing::Playing ? Challenge(whole.rules(), start) : whole,
            "seed " + std::to_string(seed) + ": " + pictureOf(whole.start(), whole.rules().game()) + patch +
                rules};
}

} // namespace understudy::bots::toys
