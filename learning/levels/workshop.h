#pragma once

#include "core/model/sentence.h"
#include "learning/levels/attempt.h"
#include "learning/levels/evolve/evolution.h"
#include "learning/levels/gan/model.h"

namespace understudy::levels {

struct Order {
    Wish wish;
    std::size_t count = 1;
    std::uint64_t seed = 1;
    /// With one, its network makes the terrain; it must have passed `checkModel`. With none, levels are
    /// evolved.
    Shared<Model> model;
    /// 0 for one on each core. It makes no difference to the levels.
    unsigned threads = 0;
    int generations = usualGenerations;
    /// Without the graph, only the bots can tell whether a level can be won.
    bool usesGraph = true;
    /// Besides the game's own, levels that the new ones must not be too like.
    std::vector<Shared<Board>> avoided;
};

struct NewLevel {
    Shared<Board> board;
    /// It wins from tick 0 with `bots::proofSeed`, and has been replayed.
    bots::Plan proof;
    /// As a playtest rates it.
    int difficulty = 0;
    double novelty = 0;
};

/// What became of the attempts.
struct Tally {
    std::size_t delivered = 0;
    std::size_t unwon = 0;
    std::size_t tooDirect = 0;
    std::size_t tooFamiliar = 0;

    std::size_t attempts() const { return delivered + unwon + tooDirect + tooFamiliar; }
};

/// These are called in the order of the attempts, on the thread that asked.
struct Listener {
    std::function<void(const NewLevel&)> delivered;
    std::function<void(const Attempt&, const Tally&)> attempted;
};

/// Makes attempts on several threads, each from its own seed, and takes their results in order. It ends when
/// it has enough, when many in a row have come to nothing, or soon after a stop.
Tally makeLevels(const Study& study, const Order& order, const Listener& listener,
                 const std::stop_token& stop);

/// Why so few were made, and what to try, for a tally that is short without a stop.
Sentence adviceOn(const Tally& tally);

/// Has the bots try a level that has changed, or whose rules have, unless its old proof still wins. There is
/// none if they cannot win it.
std::optional<NewLevel> proved(const Shared<Board>& board, const bots::Plan& oldProof, const Rulebook& rules,
                               const std::stop_token& stop);

} // namespace understudy::levels
