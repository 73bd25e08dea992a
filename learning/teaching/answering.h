#pragma once

#include "learning/teaching/question.h"

namespace understudy {

struct Taught {
    Game game;
    /// The rules that the answer made or replaced.
    std::vector<RuleId> rules;
};

/// The question's game, with what the answer teaches and the demonstration that it came from.
Result<Taught> taughtBy(const Question& question, const Answer& answer);

/// Takes the rule out, and any demonstration that only it came from.
void forgetRule(Game& game, RuleId rule);

} // namespace understudy
