#pragma once

#include "learning/playtest/goals/outlook.h"

#include <map>

namespace understudy::bots {

/// Which prospects a search would rather go to first. Those that it keeps failing to reach grow urgent, and
/// the rest is whim, so that each try takes them in a different order.
class Leanings {
public:
    /// Each prospect now seems up to `mostMoves` further off than it is.
    void takeWhim(std::uint64_t seed, int mostMoves);
    /// A try came to nothing with these prospects left.
    void blame(const Outlook& outlook);
    /// The urgency of all that is left, in tasks.
    double burdenOf(const Outlook& outlook) const;
    /// Changes the prospects' delays.
    void bend(Outlook& outlook) const;

private:
    double urgencyOf(const Prospect& prospect) const;

    std::map<Cell, double> urgencies_;
    std::uint64_t seed_ = 0;
    int mostWhim_ = 0;
};

} // namespace understudy::bots
