#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/solver.h"
#include "tests/support/games.h"
#include "tests/support/rule_text.h"

namespace understudy::bots {

/// One solver on a game's first level, worked by a number of steps and not by the clock.
class Bout {
public:
    using Maker = std::unique_ptr<Solver> (*)(const Challenge&, const Guide&, std::uint64_t seed);

    Bout(Maker make, const Game& game, std::uint64_t seed = 0)
        : challenge(Rulebook(game), game.levels.front()), guide(challenge),
          solver(make(challenge, guide, seed)) {}

    /// Whether it finds a proof, and that replays.
    bool isWonWithin(int steps) {
        for (; steps > 0 && !conclusion; --steps)
            conclusion = solver->step();
        return conclusion && wins(conclusion->proof, challenge.start(), challenge.rules());
    }
    const Plan& proof() const { return conclusion->proof; }
    /// After the proof.
    int count(const std::string& counter) const {
        const Game& game = challenge.rules().game();
        return played(challenge.start(), challenge.rules(), proof())
            .count(game.counters, *game.counterNamed(counter));
    }

    Challenge challenge;
    Guide guide;
    std::unique_ptr<Solver> solver;
    std::optional<Conclusion> conclusion;
};

namespace spelled {

inline std::string win() { return R"({"do": "win", "winner": "player"})"; }
inline std::string lose() { return R"({"do": "lose"})"; }
inline std::string removal(const std::string& who) { return R"({"do": "delete", "who": ")" + who + R"("})"; }
inline std::string adding(const std::string& counter, int by) {
    return R"({"do": "add", "counter": ")" + counter + R"(", "by": )" + std::to_string(by) + "}";
}
inline std::string every(int ticks, const std::string& actions) {
    return upon(R"({"trigger": "timer", "ticks": )" + std::to_string(ticks) + "}", actions);
}
inline std::string atCount(const std::string& counter, int value, const std::string& actions) {
    return upon(R"({"trigger": "counter", "counter": ")" + counter + R"(", "reaches": )" +
                    std::to_string(value) + "}",
                actions);
}
inline std::string fallingLoses(const std::string& kind) {
    return upon(R"({"trigger": "edge", "falls": true, "subject": ")" + kind + R"("})", lose());
}
/// These two are several rules, for the hero.
inline std::string sideKeys(const std::string& verb) {
    return onKey("Left", "hero", verb, "left") + "," + onKey("Right", "hero", verb, "right");
}
inline std::string arrowKeys(const std::string& verb) {
    return sideKeys(verb) + "," + onKey("Up", "hero", verb, "up") + "," + onKey("Down", "hero", verb, "down");
}

} // namespace spelled
} // namespace understudy::bots
