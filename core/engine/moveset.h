#pragma once

#include "core/model/rule.h"

namespace understudy {

class Rulebook;

/// Some of `fourWays`, a bit each.
using WaySet = unsigned;

constexpr WaySet waySetOf(Cell way) {
    for (std::size_t index = 0; index < fourWays.size(); ++index)
        if (fourWays.at(index) == way)
            return 1U << index;
    return 0;
}

/// The fixed ways in which keys and its pattern send a kind, and what each depends on. Whatever tracks that
/// kind goes by this.
struct Moveset {
    /// What is in a cell, a bit for each thing that matters. A `Pathfinder` has the bits below `solidMark`.
    using Marks = std::uint16_t;
    static constexpr Marks solidMark = 1U << 4U;
    static constexpr std::size_t mostWatched = 11;
    static constexpr Marks markOfWatched(std::size_t index) {
        return static_cast<Marks>(solidMark << (index + 1));
    }

    struct Check {
        const Test* test = nullptr;
        /// The test asks for this mark at its offset. Zero if it asks anything else.
        Marks mark = 0;
    };

    struct Branch {
        std::vector<Check> checks;
        WaySet ways = 0;
    };

    /// One rule. The first branch whose checks all hold counts.
    struct Move {
        Cause cause{};
        std::vector<Branch> branches;
        /// Of all its branches.
        WaySet ways = 0;
    };

    std::vector<Move> keyed;
    Move pattern;
    /// The groups that checks look for.
    std::vector<Group> watched;
    /// Every check has a mark.
    bool needsOnlyMarks = true;

    /// It points into the rules.
    static Moveset of(KindId kind, const Rulebook& rules);
};

} // namespace understudy
