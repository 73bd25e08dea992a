#include "tests/playtest/puzzle/puzzle_rules.h"

namespace understudy::bots::toys {

std::string arrows(const std::string& verb, const std::string& kind) {
    return onKey("Left", kind, verb, "left") + "," + onKey("Right", kind, verb, "right") + "," +
           onKey("Up", kind, verb, "up") + "," + onKey("Down", kind, verb, "down");
}

std::string pushes(const std::string& pusher, const std::string& pushed, const std::string& verb) {
    return when("blocked", pusher, pushed,
                otherDoes(verb, verb == "step" ? R"("way": "pushed", "cells": 1)" : R"("way": "pushed")"));
}

std::string pullsOn(const std::string& key, const std::string& way, const std::string& behind) {
    const std::string step = R"("way": ")" + way + R"(", "cells": 1)";
    const std::string crate = R"({"neighbour": "crate", "of": "hero", "offset": )" + behind + "}";
    return upon(R"({"trigger": "press", "key": ")" + key + R"("})",
                allDo("hero", "step", step) + R"(, {"do": "step", "who": )" + crate + ", " + step + "}");
}

std::string otherDoes(const std::string& verb, const std::string& fields) {
    return R"({"do": ")" + verb + R"(", "who": "other")" + (fields.empty() ? "" : ", " + fields) + "}";
}

std::string allDo(const std::string& kind, const std::string& verb, const std::string& fields) {
    return R"({"do": ")" + verb + R"(", "who": {"all": ")" + kind + R"("})" +
           (fields.empty() ? "" : ", " + fields) + "}";
}

std::string winning() { return R"({"do": "win", "winner": "player"})"; }
std::string losing() { return R"({"do": "lose"})"; }

std::string winsOn(const std::string& trigger, const std::string& subject, const std::string& other) {
    return when(trigger, subject, other, winning());
}

std::string winsAtScore(int score) {
    return upon(R"({"trigger": "counter", "counter": "score", "reaches": )" + std::to_string(score) + "}",
                winning());
}

std::string warehouse() {
    return arrows() + "," + pushes("hero", "crate") + "," + winsOn("covered", "water", "crate");
}

Challenge challengeOf(const Rows& rows, std::initializer_list<std::string> rules, std::string_view patch) {
    const Rulebook rulebook(toyGame(rows, ruleList(rules), patch));
    return {rulebook, rulebook.game().levels.front()};
}

Conclusion concluded(const std::unique_ptr<Solver>& solver, const Challenge& challenge, int steps) {
    std::optional<Conclusion> conclusion;
    for (; solver && !conclusion && steps > 0; --steps)
        conclusion = solver->step();
    if (conclusion && conclusion->verdict == Verdict::Winnable &&
        !wins(conclusion->proof, challenge.start(), challenge.rules()))
        throw std::runtime_error("the proof does not win");
    return conclusion.value_or(Conclusion{});
}

} // namespace understudy::bots::toys
