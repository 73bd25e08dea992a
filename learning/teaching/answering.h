#pragma once

#include "core/model/sentence.h"
#include "learning/teaching/question.h"

namespace understudy {

struct Taught {
    Game game;
    /// The rules that were made or changed.
    std::vector<RuleId> rules;
    /// What changed, in a sentence. Empty for a new rule that the game asked for.
    Sentence news;
    /// For something shown unasked: the event to raise, so that the rule acts at once.
    Shared<Cue> cue;
};

/// The question's game, with what the answer teaches and the demonstration that it came from. If the event
/// has a rule already, the answer is one more example of it.
Result<Taught> taughtBy(const Question& question, const Answer& answer);

// The rest take a rule that the game has.

/// Learns the rule again from its examples.
Result<Taught> relearned(Game game, RuleId rule, const Watchlist& watched);
/// With no example left, the rule goes too.
Result<Taught> withoutExample(Game game, RuleId rule, DemonstrationId example, const Watchlist& watched);
/// Says how the rule's newest example stands to the earlier ones.
Result<Taught> withStance(Game game, RuleId rule, Stance stance, const Watchlist& watched);
/// Takes one of `Review::alternatives`, from 0.
Result<Taught> withAlternative(const Rulebook& rules, RuleId rule, std::size_t alternative);

/// Takes the rule out, and any demonstration that only it came from.
void forgetRule(Game& game, RuleId rule);

} // namespace understudy
