#pragma once

#include "learning/playtest/puzzle/matching.h"
#include "learning/playtest/puzzle/shoves.h"
#include "learning/playtest/puzzle/walks.h"

namespace understudy::bots::puzzle {

/// What a rule wants done with the things that the walker moves about: one on each of some squares, or all of
/// them gone. It judges by what single things were seen to do, so it is a guess, and never a proof.
class Haul {
public:
    struct Outlook {
        /// The shoves that are still needed.
        int shoves = 0;
        /// The things that are where they are wanted.
        int placed = 0;
        bool isHopeless = false;
    };

    /// Null if no rule wants anything of the sort.
    static std::unique_ptr<Haul> wantedOn(const Stage& stage);
    Haul(const Stage& stage, const Rule& rule, Group load, const Position& opening);

    /// Does a little of its probing, and says whether there is more. It judges only once there is none.
    bool prepareSome();
    /// Whether the probing found any way to do what is wanted.
    bool isOfUse() const { return useful_; }
    /// Whether the level is won as soon as it is done.
    bool isAll() const { return wins_; }

    Outlook outlookOf(const Position& position);
    /// Leaves out those that would do nothing, or shove a thing to where it is of no more use.
    void sift(const Position& position, std::vector<Attempt>& attempts);
    std::size_t bytes() const { return shoves_.bytes() + (distances_.capacity() * sizeof(int)); }

private:
    using Berth = Shoves::Berth;

    void measure();
    void locate(const Position& position);
    bool isDone(Berth berth) const { return nearest_[berth] == 0; }
    std::size_t needed() const;
    int shovesLeft();
    std::size_t countStuck();
    bool isFutile(const Attempt& attempt) const;

    const Stage& stage_;
    Group load_;
    bool wins_;
    /// Every thing of the load must get somewhere, and not just enough of them.
    bool needsAll_;
    /// Empty if the load is to be got rid of.
    std::vector<Stage::Square> targets_;
    Shoves shoves_;
    bool useful_ = false;
    /// In shoves, by berth and then target; and the least for each berth.
    std::vector<int> distances_;
    std::vector<int> nearest_;

    // Of the position that was last located. Strays are things on berths that no probe came to.
    std::vector<Berth> berths_;
    std::size_t strays_ = 0;
    std::vector<Berth> berthOn_;
    std::vector<int> costs_;
    Matcher matcher_;
};

} // namespace understudy::bots::puzzle
