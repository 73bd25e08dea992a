#pragma once

#include "learning/teaching/cards/cards.h"

namespace understudy {

/// All that a rule's card is made from. While this stays the same, the learner need not be asked again.
struct CardSource {
    Rule rule;
    std::vector<Shared<Demonstration>> examples;
    std::vector<Kind> kinds;
    std::vector<Counter> counters;

    static CardSource of(const Rule& rule, const Game& game);

    friend bool operator==(const CardSource&, const CardSource&) = default;
};

/// As much of the card as can be had without the learner.
Card faceOf(const Rule& rule, const Rulebook& rules);

} // namespace understudy
