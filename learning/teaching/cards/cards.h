#pragma once

#include "core/engine/rulebook.h"
#include "core/model/sentence.h"
#include "learning/rules/review.h"
#include "learning/teaching/cards/dials.h"

namespace understudy {

struct CardExample {
    DemonstrationId id{};
    /// "The knight ran into the door. You showed: nothing happens."
    Sentence words;
    /// False if a newer example has overruled it.
    bool stands = true;

    friend bool operator==(const CardExample&, const CardExample&) = default;
};

/// A curve that an alternative would have something glide along.
struct CardCurve {
    std::size_t alternative = 0;
    KindId kind{};
    /// Both begin at (0, 0). The second is the drag that the first was read from.
    std::vector<Spot> clean;
    std::vector<Spot> drawn;

    friend bool operator==(const CardCurve&, const CardCurve&) = default;
};

struct Card {
    RuleId rule{};
    Sentence words;
    /// The other readings, conditions and causes that fit what was shown, likeliest first, each as a whole
    /// rule.
    std::vector<Sentence> alternatives;
    /// For those of them that have a curve which the rule has not.
    std::vector<CardCurve> curves;
    /// The kinds that the rule covers, to outline.
    std::vector<KindId> covered;
    /// The rule is "nothing happens".
    bool quiet = false;
    /// The maker chose a reading or a number by hand.
    bool pinned = false;
    /// Oldest first. Each can be shown again or dropped.
    std::vector<CardExample> examples;
    std::vector<Dial> dials;
    /// If the newest example disagrees with an earlier one: the other ways for `command::Settle` to take it.
    std::vector<Stance> stances;
    /// If which object it was tells the examples apart: the words for `command::Split`.
    std::optional<Sentence> split;

    friend bool operator==(const Card&, const Card&) = default;
};

/// This runs the learner, so keep the result until the rule changes.
Card cardOf(const Rule& rule, const Rulebook& rules);

/// One for each rule, oldest first.
std::vector<Card> cardsOf(const Rulebook& rules);

/// As `CardExample::words`.
Sentence exampleWords(const Review::Entry& example, const Rule& rule, const Game& game);

/// The kinds that a rule's trigger and actions speak of.
std::vector<KindId> kindsCoveredBy(const Rule& rule, const Rulebook& rules);

} // namespace understudy
