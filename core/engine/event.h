#pragma once

#include "core/engine/object.h"
#include "core/model/rule.h"

namespace understudy {

/// Something that happened in a tick. Its things are as they were at that moment.
struct Event {
    Cause cause = Cause::Start;
    /// The one that moved, started, was steered by the key let go, went last, or owns the counter.
    Thing mover;
    Thing other;
    /// For a question about `start`: one of each untaught kind. The first is also `mover`.
    std::vector<Thing> newcomers;
    /// The way that the mover was going, or trying to.
    Cell direction;
    /// Points from the mover to what it met, along the axes on which they met.
    Cell side;
    /// The same, for everything that this one hop met.
    Cell allSides;
    Key key{};
    CounterId counter{};
    /// For `gone`: the kind or family that none is left of.
    Group group;
    /// The number that a counter reached, a timer's ticks or, for an edge, `fallsOff`.
    int value = 0;
    /// For `timer`: whether it goes off only once, and the rule whose clock it is.
    bool once = false;
    RuleId clock{};
    /// For a `pattern` with no mover: the empty cell, which is next to one of `group`.
    Cell cell;
    /// Off the grid: `direction` and `side` exactly, as unit vectors. On it they are zero.
    Point course;
    Point normal;
    /// For `stroke`: at least one point, all on the board.
    Shared<Line> line;

    /// The objects concerned, the mover first.
    std::vector<Thing> cast() const;

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace understudy
