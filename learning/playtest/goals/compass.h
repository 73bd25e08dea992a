#pragma once

#include "learning/playtest/goals/guide.h"

#include <queue>

namespace understudy::bots {

/// Sharpens a guide for things that fly, roll and jump, whose ways cannot be found hop by hop. It knows the
/// way through free space to what they must reach, and that climbing is dearer than falling.
class Compass {
public:
    /// The challenge and the guide must outlive it.
    Compass(const Challenge& challenge, const Guide& guide);

    /// Measures a little more of the board, and says whether that is all. Until then distances are rough.
    bool prepare();

    /// The thing that a win depends on getting somewhere. Of several, the nearest to being there.
    std::optional<Thing> travellerIn(const World& world) const;
    /// The guide's, with the moves measured through free space once there is nothing else left to do.
    Estimate estimate(const World& world) const;
    /// Where its middle would be, cell by cell, for so much of the way. Empty if no way is known.
    std::vector<Spot> wayOf(const Thing& traveller, std::size_t cells) const;

    std::size_t bytes() const;

private:
    using Reached = std::pair<int, Cell>;

    void aimAt(Group targets);
    std::size_t indexOf(Cell cell) const;
    bool isOnBoard(Cell cell) const { return challenge_.start().area().contains({cell, {}}); }
    int costFrom(const Thing& traveller) const;
    int costOfEntering(Cell cell) const;
    int costOfGoing(Cell way) const;

    const Challenge& challenge_;
    const Guide& guide_;
    std::vector<KindId> travellers_;
    Size size_;
    int climbCost_ = 0;
    /// By the traveller's first cell, in tenths of a move. Empty if it has nowhere fixed to get to.
    std::vector<int> costs_;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open_;
};

} // namespace understudy::bots
