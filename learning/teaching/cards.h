#pragma once

#include "core/engine/rulebook.h"
#include "core/model/sentence.h"

namespace understudy {

struct Card {
    RuleId rule{};
    Sentence words;
    /// The other readings that fit what was shown, likeliest first, each as a whole rule.
    std::vector<Sentence> alternatives;
    /// The kinds that the rule covers, to outline.
    std::vector<KindId> covered;
    /// The rule is "nothing happens".
    bool quiet = false;
    /// The maker chose this reading by hand.
    bool pinned = false;
    /// It has a demonstration to reopen.
    bool canShowAgain = false;

    friend bool operator==(const Card&, const Card&) = default;
};

/// One for each rule, oldest first. This runs the learner, so keep the result until the game changes.
std::vector<Card> cardsOf(const Rulebook& rules);

/// The kinds that a rule's trigger and actions speak of.
std::vector<KindId> kindsCoveredBy(const Rule& rule, const Rulebook& rules);

} // namespace understudy
