#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/solver.h"
#include "tests/support/games.h"
#include "tests/support/rule_text.h"

// Pieces of rules for `toyGame`, and a way to run a solver on it. The toy's water serves as a goal.
namespace understudy::bots::toys {

/// Four rules. `verb` is "step" or "go".
std::string arrows(const std::string& verb = "step", const std::string& kind = "hero");
std::string pushes(const std::string& pusher, const std::string& pushed, const std::string& verb = "step");
/// The key has the hero step, and a crate at the offset `behind` too.
std::string pullsOn(const std::string& key, const std::string& way, const std::string& behind);
std::string otherDoes(const std::string& verb, const std::string& fields = {});
std::string allDo(const std::string& kind, const std::string& verb, const std::string& fields = {});
std::string winning();
std::string losing();
std::string winsOn(const std::string& trigger, const std::string& subject, const std::string& other = {});
std::string winsAtScore(int score);
/// The hero pushes crates, and wins when all the water is covered.
std::string warehouse();

Challenge challengeOf(const Rows& rows, std::initializer_list<std::string> rules,
                      std::string_view patch = "{}");

/// Unknown if there is no solver, or it needs more steps. It throws on a proof that does not win.
Conclusion concluded(const std::unique_ptr<Solver>& solver, const Challenge& challenge, int steps = 2000);

} // namespace understudy::bots::toys
