#pragma once

#include "learning/playtest/goals/legs.h"
#include "learning/playtest/goals/outlook.h"

namespace understudy::bots {

/// The legs of one way to win, each with a chart of the board as it will be by then.
class Itinerary {
public:
    /// The challenge must outlive it.
    Itinerary(const Challenge& challenge, std::vector<Leg> legs);

    /// Until this is called all distances are straight. `asItStarts` is the chart of `level`.
    void chart(EmptyLevel level, std::shared_ptr<const Chart> asItStarts, const std::stop_token& stop);

    const std::vector<Leg>& legs() const { return legs_; }
    /// Whether some leg has nothing on the level to aim at, and nothing makes it.
    bool lacksTargets() const;
    /// Whether the charts show no way from the start to something that is needed.
    bool isBarred() const;
    Outlook outlookOn(const World& world) const;

private:
    struct Terrain {
        std::shared_ptr<const Chart> chart;
        /// For a leg that ends at a place, and not at a thing.
        std::optional<Distances> finish;
    };

    void aim(std::size_t index, const World& world, Outlook& outlook) const;
    void aimAtThings(const Leg& leg, const World& world, Outlook& outlook) const;

    const Challenge* challenge_;
    std::vector<Leg> legs_;
    /// By leg.
    std::vector<Terrain> terrains_;
};

} // namespace understudy::bots
