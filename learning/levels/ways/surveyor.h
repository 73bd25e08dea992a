#pragma once

#include "learning/levels/ways/way_graph.h"

namespace understudy::levels {

/// What the graph says of a level. Things that move are left out of it, so it is a guess and no proof.
struct Appraisal {
    /// The goals that no one tour takes in, the end counting as one.
    int missed = 0;
    /// In cells, from the nearest that can be come to, for an end that is missed.
    int shortBy = 0;
    /// Prizes that cannot be come to.
    int strays = 0;
    /// The share of the places that cannot be come to.
    double sealed = 0;
    /// On the way to the furthest goal and from the last to the end: cells, changes of direction, and cells
    /// over a deadly drop.
    int cells = 0;
    int turns = 0;
    int risks = 0;
    /// The cells from the start to the nearest danger or deadly drop, or 0 if there is none.
    int calm = 0;
    /// The solid cells on the straight line from the start to the end.
    int cover = 0;
    /// The fewest that could bring things to their pads, if each had the board to itself.
    int pushes = 0;

    /// The end can be come to only once all is gathered.
    bool isGated = false;

    bool passes() const { return missed == 0; }
};

/// Judges levels for one quest and one gait, without playing them. Each thread needs its own.
class Surveyor {
public:
    /// The palette must outlive it.
    Surveyor(const Palette& palette, Quest quest, Gait::Sort gait);
    Surveyor(const Surveyor&) = delete;
    Surveyor& operator=(const Surveyor&) = delete;

    Appraisal appraise(const Layout& terrain, const std::vector<Cluster>& things);

    const Quest& quest() const { return quest_; }
    Gait::Sort gait() const { return sort_; }

    // The rest are about the level that was last appraised.

    /// False if it has no traveller, and then there are no graphs.
    bool hasStart() const { return hasStart_; }
    const WayGraph& graph() const { return graph_; }
    /// From the last goal on, once all is gathered.
    const WayGraph& lastGraph() const { return hasLastGraph_ ? lastGraph_ : graph_; }
    /// Of `graph`: where each thing to gather is met.
    const std::vector<WayGraph::Node>& goals() const { return goals_; }
    /// Of `lastGraph`.
    WayGraph::Node end() const { return end_; }
    /// Where something was missed, or a place is sealed off.
    const std::vector<Cell>& troubles() const { return troubles_; }

private:
    template <typename Visit>
    void forEachOf(std::span<const KindId> kinds, const std::vector<Cluster>& things, Visit visit) const;
    std::optional<Area> layOut(const Layout& terrain, const std::vector<Cluster>& things);
    WayGraph::Node nodeMeeting(Area area, const WayGraph& graph) const;
    /// Gives the number of places, and lists those that are sealed off as the first troubles.
    int listSealed(const std::vector<Cluster>& things, Appraisal& appraisal);
    WayGraph::Node gather(const std::vector<Cluster>& things, Appraisal& appraisal);
    void finish(Area from, const std::vector<Cluster>& things, Appraisal& appraisal);
    int coverBetween(Area a, Area b) const;

    const Palette& palette_;
    Quest quest_;
    Gait::Sort sort_;
    Footings footings_;
    std::unique_ptr<Gait> gait_;
    Land land_;
    bool hasStart_ = false;
    WayGraph graph_;
    WayGraph lastGraph_;
    bool hasLastGraph_ = false;
    std::vector<WayGraph::Node> goals_;
    WayGraph::Node end_ = WayGraph::nowhere;
    std::vector<Cell> troubles_;
};

} // namespace understudy::levels
