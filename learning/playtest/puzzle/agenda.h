#pragma once

#include <cstdint>
#include <map>
#include <queue>

namespace understudy::bots::puzzle {

/// Positions that wait their turn, in lanes. Every lane gives its cheapest in turn, so a search that has many
/// does not spend all its time on one sort of position that merely looks good.
class Agenda {
public:
    /// What is done, and how much room there is to walk in.
    using Lane = std::pair<int, std::size_t>;

    /// Among those of one cost, the newest comes first.
    void add(std::uint32_t node, Lane lane, int cost) {
        lanes_[lane].push({-cost, node});
        ++size_;
        most_ = std::max(most_, size_);
    }

    bool isEmpty() const { return size_ == 0; }

    /// It must not be empty.
    std::uint32_t take() {
        auto lane = lanes_.upper_bound(lastLane_);
        lane = lane == lanes_.end() ? lanes_.begin() : lane;
        lastLane_ = lane->first;
        const std::uint32_t node = lane->second.top().second;
        lane->second.pop();
        --size_;
        if (lane->second.empty())
            lanes_.erase(lane);
        return node;
    }

    /// A list that grows holds three times its entries for a moment.
    std::size_t bytes() const { return 3 * most_ * sizeof(Entry); }

private:
    using Entry = std::pair<int, std::uint32_t>;

    std::map<Lane, std::priority_queue<Entry>> lanes_;
    Lane lastLane_;
    std::size_t size_ = 0;
    std::size_t most_ = 0;
};

} // namespace understudy::bots::puzzle
