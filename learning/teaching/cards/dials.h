#pragma once

#include "core/model/game.h"
#include "core/model/result.h"
#include "core/model/sentence.h"

namespace understudy {

/// A number on a card that can be changed in place: points, a delay, a speed, a height.
struct Dial {
    /// "score", "seconds", "speed of the ball"
    Sentence label;
    double value = 0;
    double least = 0;
    double most = 0;
    int decimals = 0;
    /// What one click adds, if the usual is too little.
    std::optional<double> step;
    /// If it is a choice: the words for each value, from 0.
    std::vector<Sentence> choices;

    friend bool operator==(const Dial&, const Dial&) = default;
};

/// The trigger's, then the conditions' and actions', then the speeds of the kinds that the rule moves, and
/// last the angles at which it sends things off the grid.
std::vector<Dial> dialsOf(const Rule& rule, const Game& game);

/// The game with one of the rule's dials turned. The number survives relearning.
Result<Game> withDialAt(Game game, RuleId rule, std::size_t dial, double value);

} // namespace understudy
