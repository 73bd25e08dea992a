#include "learning/playtest/search/search_tree.h"

namespace understudy::bots {
namespace {

/// A world is kept for good at every depth that this divides.
constexpr int anchorSpacing = 8;
constexpr std::size_t mostFreshBytes = std::size_t{24} << 20U;

} // namespace

SearchTree::SearchTree(const Rulebook& rules, World start) : rules_(rules) {
    entries_.push_back({.world = std::make_unique<World>(std::move(start))});
    worldBytes_ = bytesOwnedBy(*entries_.back().world);
    oldestFresh_ = 1;
}

SearchTree::Node SearchTree::add(Node parent, const Move& move, World world) {
    while (freshBytes_ > mostFreshBytes) {
        Entry& oldest = entries_[oldestFresh_];
        ++oldestFresh_;
        const std::size_t bytes = bytesOwnedBy(*oldest.world);
        freshBytes_ -= bytes;
        if (oldest.depth % anchorSpacing != 0) {
            worldBytes_ -= bytes;
            oldest.world.reset();
        }
    }
    entries_.push_back({parent, depthOf(parent) + 1, move, std::make_unique<World>(std::move(world))});
    const std::size_t bytes = bytesOwnedBy(*entries_.back().world);
    freshBytes_ += bytes;
    worldBytes_ += bytes;
    return static_cast<Node>(entries_.size() - 1);
}

World SearchTree::worldAt(Node node) const {
    Plan since;
    for (; !entries_[node].world; node = parentOf(node))
        since.insert(since.begin(), entries_[node].move);
    return played(*entries_[node].world, rules_, since);
}

Plan SearchTree::planTo(Node node) const {
    Plan plan(static_cast<std::size_t>(depthOf(node)));
    for (auto move = plan.rbegin(); move != plan.rend(); ++move, node = parentOf(node))
        *move = entries_[node].move;
    return plan;
}

void SearchTree::keepOnly(Node tip) {
    std::deque<Entry> kept;
    worldBytes_ = freshBytes_ = 0;
    for (int depth = depthOf(tip); depth >= 0; --depth) {
        Entry& entry = kept.emplace_front(std::move(entries_[tip]));
        tip = std::exchange(entry.parent, static_cast<Node>(std::max(0, entry.depth - 1)));
        if (entry.depth % anchorSpacing == 0)
            worldBytes_ += bytesOwnedBy(*entry.world);
        else
            entry.world.reset();
    }
    entries_ = std::move(kept);
    oldestFresh_ = static_cast<Node>(entries_.size());
}

} // namespace understudy::bots
