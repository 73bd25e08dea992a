#pragma once

#include "learning/rules/review.h"
#include "learning/teaching/answering.h"

namespace understudy {

/// A game in which one object has become a kind of its own.
struct Parting {
    Taught taught;
    /// The board that places the object. It need not be one of the levels.
    Shared<Board> boardBefore;
    Shared<Board> boardAfter;
};

/// The words that offer a split, if one object sets the rule's examples apart and its board places it.
std::optional<Sentence> offerToSplit(const Review& review, const Game& game);

/// Makes that object a new kind, which behaves as the old one but for this rule. It is in the old kind's
/// family, which is made if there was none. The examples about it go to a new rule.
Result<Parting> withKindSplit(const Rule& rule, const Rulebook& rules);

} // namespace understudy
