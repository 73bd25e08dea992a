#pragma once

#include "learning/levels/ways/gait.h"

namespace understudy::levels {

/// The cells that a traveller can come to, the moves between them, and their grouping into regions within
/// which every move can be taken back. One graph can be explored again and again, without new memory.
class WayGraph {
public:
    using Node = std::uint32_t;
    static constexpr Node nowhere = 0xFFFFFFFF;

    struct Stop {
        Cell cell;
        /// On a shortest way from the start, and what that last move risked.
        Node previous = nowhere;
        std::uint8_t risk = 0;
        /// In cells, along that way.
        int depth = 0;
        /// No move leads to a region of a higher number.
        std::uint32_t region = 0;
        std::uint32_t firstLink = 0;
    };

    void explore(Area traveller, const Land& land, Gait& gait);
    /// Until this is called, all is one region.
    void groupRegions();

    /// The start first, and then ever more moves from it.
    std::span<const Stop> stops() const { return stops_; }
    std::uint32_t regions() const { return regions_; }
    std::span<const Link> linksFrom(Node node) const;
    Node nodeAt(Cell cell) const { return nodes_.valueOr(cell, nowhere); }
    /// A stop at which, or on a move from which, the traveller meets what is there.
    Node nodeMeeting(Area area) const;

    /// By node: the moves from there to `goal`, or -1 if it cannot be come to.
    std::vector<int> movesTo(Node goal) const;

private:
    std::vector<Stop> stops_;
    Links found_;
    Raster<Node> nodes_;
    Size traveller_;
    std::uint32_t regions_ = 1;
};

} // namespace understudy::levels
