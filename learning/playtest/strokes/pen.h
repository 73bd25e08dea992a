#pragma once

#include "learning/playtest/dice.h"
#include "learning/playtest/goals/compass.h"

namespace understudy::bots {

/// A traveller as it was at one moment.
struct Glimpse {
    Thing thing;
    /// How far it had come since the last.
    Point moved;
    std::int64_t tick = 0;
};

/// Makes up lines that may help. Each is on the board, and no longer than there is ink for at the start.
class Pen {
public:
    /// The challenge and the compass must outlive it.
    Pen(const Challenge& challenge, const Compass& compass, std::uint64_t seed);

    /// One that the traveller would meet there: a bridge, a ramp, a scoop, a fence, or a road toward its
    /// goal.
    Shared<Line> lineFor(const Glimpse& glimpse);
    /// A straight one, anywhere.
    Shared<Line> anyLine();
    /// The same, with an end moved or all of it.
    Shared<Line> nudged(const Line& line);
    /// The first, going on into the second.
    Shared<Line> joined(const Line& first, const Line& second) const;

private:
    using Spots = std::vector<Spot>;

    /// The ways that the traveller's middle might go.
    Spots slopeFrom(Spot middle, double side, double degrees);
    Spots scoopFrom(Spot middle, double side, Point moved);
    Spots roadFrom(Spot middle, const Spots& way);
    Spots fenceBefore(const Glimpse& glimpse);
    Spots bedOf(const Spots& course, const Thing& traveller);
    Shared<Line> inked(const Spots& spots) const;
    double between(double least, double most) { return least + (dice_.fraction() * (most - least)); }

    const Challenge& challenge_;
    const Compass& compass_;
    Dice dice_;
};

} // namespace understudy::bots
