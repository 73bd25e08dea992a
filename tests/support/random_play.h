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

/// Mashes a game's keys and, if it has a rule for a click, clicks too: half the time on a thing that has such
/// a rule, and otherwise anywhere. If anything follows the pointer, it moves that about.
class RandomPlayer {
public:
    RandomPlayer(const Game& game, unsigned seed);

    /// The input of the tick after this world's.
    Input next(const World& world);

private:
    KeyMasher masher_;
    std::vector<KindId> clickable_;
    bool points_;
    std::mt19937 chance_;
};

/// Plays a board with no rules at random, starting again whenever it ends, and answers each question with the
/// rule that `taught` has for it. Returns each question's words. One that `taught` has no rule for is counted
/// too, and answered with "nothing happens". Rules for events that never ask are taken up uncounted.
std::vector<std::string> questionsInRandomPlay(const Game& taught, unsigned seed, int ticks);

} // namespace understudy
