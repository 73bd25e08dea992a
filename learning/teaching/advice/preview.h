#pragma once

#include "core/model/sentence.h"
#include "learning/teaching/advice/ghosts.h"
#include "learning/teaching/question.h"

namespace understudy {

/// What an answer would come to.
struct Preview {
    /// The rule, or rules, as their cards would read.
    Sentence words;
    /// What would happen, alone: "the paddle steps left".
    Sentence effect;
    /// The first few hops of the objects that the answer moves.
    std::vector<Ghost> ghosts;
    /// The kinds that the rule would cover, to outline.
    std::vector<KindId> covered;
};

/// Learns from the answer on a copy, and plays a little of the result. Fails where Done would.
Result<Preview> preview(const Question& question, const Answer& answer);

} // namespace understudy
