#pragma once

#include <cmath>
#include <cstdint>
#include <deque>
#include <queue>
#include <tsl/robin_map.h>

namespace understudy::bots {

/// The places that plays have reached, each with what is kept of those plays. It hands out the one that
/// looks nearest to a win, but a place looks worse for each time that it has been handed out, so a dead end
/// is left in the end however near it looks.
template <typename Kept> class Frontier {
public:
    /// After n picks a place seems `wear` times the root of n further from a win.
    explicit Frontier(double wear) : wear_(wear) {}

    /// What is kept for the place, which is `Kept{}` if it is new. Only then is `distance` read.
    Kept& at(std::uint64_t key, double distance) {
        const auto [found, isNew] = indices_.try_emplace(key, places_.size());
        if (isNew) {
            queue_.push({distance, places_.size()});
            places_.push_back({distance});
        }
        return places_[found->second].kept;
    }

    /// There must be a place.
    Kept& pick() {
        const std::size_t index = queue_.top().second;
        Place& place = places_[index];
        ++place.picks;
        queue_.pop();
        queue_.push({place.distance + (wear_ * std::sqrt(place.picks)), index});
        return place.kept;
    }

    bool isEmpty() const { return places_.empty(); }
    /// With room for its tables to grow, and without what the kept things point to.
    std::size_t bytes() const { return places_.size() * (sizeof(Place) + (12 * sizeof(Ranked))); }

private:
    struct Place {
        double distance = 0;
        int picks = 0;
        Kept kept{};
    };
    using Ranked = std::pair<double, std::size_t>;

    double wear_;
    std::deque<Place> places_;
    tsl::robin_map<std::uint64_t, std::size_t> indices_;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> queue_;
};

} // namespace understudy::bots
