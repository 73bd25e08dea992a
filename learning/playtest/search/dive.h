#pragma once

#include "learning/playtest/dice.h"
#include "learning/playtest/goals/guide.h"
#include "learning/playtest/search/leanings.h"
#include "learning/playtest/search/search_tree.h"
#include "learning/playtest/survey/perils.h"

#include <queue>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

namespace understudy::bots {

/// What makes one dive differ from another. Costs are in moves.
struct DiveStyle {
    /// Two worlds are one situation if they look alike within so many cells of the player. At 0 the whole
    /// board counts.
    int sight = 3;
    /// For each time that an act has been tried in the same situation.
    float repeatCost = 3;
    /// For each time that it has been tried on the same cell, at the same stage.
    float revisitCost = 0.25F;
    /// For each move made.
    float pathCost = 0;
    /// It ends after so many moves that got it no nearer.
    int patience = 1000;
    std::uint64_t seed = 0;
};

/// One best-first search from a node of a tree, which it adds to. It queues acts and not worlds, and plays
/// one only when its turn comes, so that going the right way costs one move a step.
class Dive {
public:
    enum class State : std::uint8_t { Going, Won, OutOfPatience, OutOfMoves };

    /// These must outlive it.
    struct Gear {
        const Challenge& challenge;
        const Guide& guide;
        const Perils& perils;
        const Leanings& leanings;
        SearchTree& tree;
    };

    Dive(Gear gear, SearchTree::Node start, DiveStyle style);

    /// Plays at most one move.
    State step();

    /// The node that wins or, until there is one, that is nearest to it.
    SearchTree::Node tip() const { return tip_; }
    /// What is still to do there, with what is stranded and the lives lost since the level began, in tasks.
    int debtAtTip() const { return nearest_.first; }
    /// The nodes on the way to the tip at which something was done, in order.
    std::vector<SearchTree::Node> milestones() const;
    /// Without the tree's.
    std::size_t bytes() const;

private:
    struct Visit {
        SearchTree::Node node = 0;
        /// An index into `visits_`.
        std::uint32_t parent = 0;
        int debt = 0;
        /// Falls by one for each move nearer, and by much more for each task.
        int height = 0;
        std::uint64_t place = 0;
        std::uint64_t situation = 0;
    };
    struct Option {
        float rank = 0;
        /// The rank that it would have if it were new.
        float merit = 0;
        std::uint32_t visit = 0;
        std::uint32_t choice = 0;

        bool operator<(const Option& other) const { return rank > other.rank; }
    };

    void arrive(SearchTree::Node node, std::uint32_t parent, const World& world);
    void queueActs(const World& world, const Outlook& outlook);
    float stalenessOf(const Option& option) const;
    State play(const Option& option);

    Gear gear_;
    DiveStyle style_;
    Dice dice_;
    std::deque<Visit> visits_;
    std::priority_queue<Option, std::deque<Option>> options_;
    tsl::robin_set<std::uint64_t> seen_;
    /// By a place or a situation, and a choice.
    tsl::robin_map<std::uint64_t, int> tries_;
    /// By stage: the height at which no moves are left.
    tsl::robin_map<std::uint64_t, int> floors_;
    std::vector<Act> acts_;
    /// The least debt, and the least height with it.
    std::pair<int, int> nearest_;
    std::uint32_t nearestVisit_ = 0;
    SearchTree::Node tip_;
    int fruitless_ = 0;
};

} // namespace understudy::bots
