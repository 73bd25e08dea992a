#pragma once

#include "learning/playtest/goals/outlook.h"

namespace understudy::bots {

class Itinerary;

/// Judges worlds by the goals that it reads in the rules, and by distances that it finds by trying the keys.
/// It is only ever a guess. Threads may share one.
class Guide {
public:
    /// The challenge must outlive it. A stop leaves it with rougher distances.
    explicit Guide(const Challenge& challenge, const std::stop_token& stop = {});
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    ~Guide();

    /// For the way of winning that seems nearest.
    Outlook outlookOn(const World& world) const;
    Estimate estimate(const World& world) const { return outlookOn(world).estimate(); }
    /// From 0 at the start to 1 for a win.
    double progressOf(const World& world) const;

private:
    const Challenge& challenge_;
    std::vector<Itinerary> itineraries_;
    Estimate atStart_;
};

} // namespace understudy::bots
