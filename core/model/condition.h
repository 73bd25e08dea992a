#pragma once

#include "core/model/action.h"

namespace understudy {

/// One thing that may be so when an event happens.
struct Test {
    enum class Of : std::uint8_t {
        /// It met something on the side that `cell` points to.
        SideHit,
        /// It is of `group`.
        Kind,
        /// It faces the way that `cell` points.
        Facing,
        /// Something of `group` is at the offset `cell`, which is zero for what it stands on. `Anything`
        /// is whatever is no backdrop.
        Beside,
        /// Something solid is there.
        Solid,
        /// Of the eight cells round it, so many hold one of `group`: bit n of `value` allows n.
        Neighbours,
        /// It stands on something solid.
        Grounded,
        // The rest compare a number with `value`.
        Counter,
        Row,
        Column,
        /// How many of `group` there are.
        Left
    };

    Of of = Of::SideHit;
    bool negated = false;
    /// Whom it is about: the mover, the other, or the first of a group. A counter may be the game's.
    Role about;
    Cell cell;
    /// The offset is for a thing that faces right, and turns with the way that the event went.
    bool turns = false;
    Group group;
    CounterId counter{};
    int value = 0;
    /// The number must be `value`, and not just at least that.
    bool exactly = false;
    /// For Neighbours: the four cells at its corners do not count.
    bool sidesOnly = false;

    constexpr bool comparesNumber() const { return of >= Of::Counter; }
    constexpr Test opposite() const {
        Test other = *this;
        other.negated = !negated;
        return other;
    }

    friend bool operator==(const Test&, const Test&) = default;
};

/// Holds when all its tests do, and so always when it is empty. "Or" is two cases with one outcome.
using Condition = std::vector<Test>;

} // namespace understudy
