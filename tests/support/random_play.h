#pragma once

#include "learning/teaching/session.h"

#include <random>

namespace understudy {

/// A player who mashes a game's keys: now and then one goes down or comes up.
class KeyMasher {
public:
    KeyMasher(std::vector<Key> keys, unsigned seed)
        : keys_(std::move(keys)), down_(keys_.size()), chance_(seed) {}

    /// The changes before the next tick.
    std::vector<KeyChange> next();

private:
    std::vector<Key> keys_;
    std::vector<bool> down_;
    std::mt19937 chance_;
};

/// The keys that the game has rules for.
std::vector<Key> keysOf(const Game& game);

/// Plays a board with no rules by mashing keys, starting again whenever it ends, and answers each question
/// with the rule that `taught` has for it. Returns each question's words. One that `taught` has no rule
/// for is counted too, and answered with "nothing happens".
std::vector<std::string> questionsInRandomPlay(const Game& taught, unsigned seed, int ticks);

} // namespace understudy
