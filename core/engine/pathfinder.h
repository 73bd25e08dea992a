#pragma once

#include "core/engine/scene.h"

namespace understudy {

/// The board as one pursuer sees it: where it could go from any cell. The scene must not change meanwhile.
class Pathfinder {
public:
    /// `quarry` need not exist. With a `moveset`, it moves only as that allows.
    Pathfinder(const Scene& scene, const Thing& self, const Thing& quarry, const Moveset* moveset);

    /// Those in which nothing solid lies, but for the quarry.
    WaySet openWays(Cell from, WaySet among = everyWay);
    /// The way that a pattern would take it from there, whatever keys were pressed.
    WaySet fallFrom(Cell from);
    /// The first hop of the shortest way to the quarry, or else to the nearest cell that can be reached.
    WaySet firstHop();
    /// A hash of all that `firstHop` depends on, if that is quick to take.
    std::optional<std::uint64_t> hash() const;

private:
    using Marks = Moveset::Marks;

    struct Landmark {
        Area area;
        Marks marks = 0;
    };

    static constexpr WaySet everyWay = 0b1111;
    static constexpr std::size_t fewAwake = 24;
    static constexpr Marks knownMark = 1U << 0U;
    static constexpr Marks visitedMark = 1U << 1U;
    static constexpr Marks blockedMark = 1U << 2U;
    static constexpr Marks trapMark = 1U << 3U;

    bool isCrowded() const { return scene_.world().awake.size() > fewAwake; }
    Marks marksOf(const Thing& thing) const;
    Marks lookAt(Cell cell) const;
    Marks marksAt(Cell cell);
    std::size_t indexOf(Cell cell) const;
    bool holdsAt(Cell cell, const Test& test, Cause cause) const;
    WaySet waysOf(const Moveset::Move& move, Cell from);
    WaySet movesFrom(Cell from, WaySet among);
    WaySet unvisitedWays(Cell from) const;

    const Scene& scene_;
    Thing self_;
    Thing quarry_;
    const Moveset* moveset_;
    /// What is awake and has marks, unless there is a crowd.
    SmallVector<Landmark, fewAwake> landmarks_;
    /// While it searches: the cells in sight, and what it has found in each.
    Area window_{{}, {0, 0}};
    SmallVector<Marks, 1024> marks_;
};

/// The way of the lowest bit; zero for none.
Cell firstWayIn(WaySet ways);

} // namespace understudy
