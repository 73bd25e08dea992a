#pragma once

#include "learning/playtest/strokes/pen.h"

#include <tsl/robin_set.h>

namespace understudy::bots {

/// A go at a drawing game: lines that are drawn first of all, and then keys.
struct Design {
    struct Stroke {
        Shared<Line> line;
        /// When the traveller was to meet it.
        std::int64_t tick = 0;
    };

    std::vector<Stroke> strokes;
    /// After the last of these the same keys stay down.
    Plan keys;
    /// How long it is watched while nothing new happens.
    int patienceTicks = ticksPerSecond;

    /// In cells.
    double ink() const;
};

/// A design being tried in the engine, and what came of it.
class TestRun {
public:
    /// Where the run was after one beat.
    struct Waypoint {
        Glimpse glimpse;
        Estimate estimate;
        /// The same for waypoints that are much alike.
        std::uint64_t place = 0;
    };

    /// The challenge and the compass must outlive it.
    TestRun(Design design, const Challenge& challenge, const Compass& compass);

    /// Draws one line or plays one beat, and says whether there is more to see.
    bool playOn();

    const Design& design() const { return design_; }
    bool isWon() const { return world_.standing == Standing::Won; }
    const Plan& plan() const { return plan_; }
    /// One for each beat in which there was a traveller, and it was somewhere else.
    const std::vector<Waypoint>& waypoints() const { return waypoints_; }

private:
    Move nextMove();
    void note();

    Design design_;
    const Challenge& challenge_;
    const Compass& compass_;
    World world_;
    Plan plan_;
    std::size_t keyMove_ = 0;
    int keyTicks_ = 0;
    std::vector<Waypoint> waypoints_;
    tsl::robin_set<std::uint64_t> places_;
    int dullTicks_ = 0;
};

} // namespace understudy::bots
