#pragma once

#include "learning/playtest/goals/airways.h"
#include "learning/playtest/goals/guide.h"

namespace understudy::bots {

/// Sharpens a guide for things that fly, roll and jump, whose ways cannot be found hop by hop.
class Compass {
public:
    /// The challenge and the guide must outlive it.
    Compass(const Challenge& challenge, const Guide& guide);

    /// Measures a little more of the board, and says whether that is all. Until then distances are rough.
    bool prepare() { return !airways_ || airways_->prepare(); }

    /// The thing that a win depends on getting somewhere. Of several, the nearest to being there.
    std::optional<Thing> travellerIn(const World& world) const;
    /// The guide's, with the moves measured through free space once there is nothing else left to do.
    Estimate estimate(const World& world) const;
    /// Where its middle would be, cell by cell, for so much of the way. Empty if no way is known.
    std::vector<Spot> wayOf(const Thing& traveller, std::size_t cells) const;

    std::size_t bytes() const { return airways_ ? airways_->bytes() : 0; }

private:
    std::optional<int> movesOf(const Thing& traveller, const World& world) const;

    const Guide& guide_;
    std::vector<KindId> travellers_;
    /// None if the traveller has nowhere fixed to get to.
    std::optional<Airways> airways_;
};

} // namespace understudy::bots
