#pragma once

#include "learning/playtest/plan.h"

#include <deque>

namespace understudy::bots {

/// The plays that a search has made. It keeps the newest worlds and, along each play, one in every few. The
/// rest are replayed when they are wanted, so most nodes take little memory.
class SearchTree {
public:
    using Node = std::uint32_t;
    static constexpr Node root = 0;

    /// The rules must outlive it.
    SearchTree(const Rulebook& rules, World start);

    /// `world` is what the move made of the parent's.
    Node add(Node parent, const Move& move, World world);
    World worldAt(Node node) const;
    Plan planTo(Node node) const;
    int depthOf(Node node) const { return entries_[node].depth; }
    Node parentOf(Node node) const { return entries_[node].parent; }
    std::size_t size() const { return entries_.size(); }

    /// Forgets all but the play that leads to the node. Its nodes are then numbered by their depth.
    void keepOnly(Node tip);

    std::size_t bytes() const { return worldBytes_ + (entries_.size() * sizeof(Entry)); }

private:
    struct Entry {
        Node parent = root;
        int depth = 0;
        Move move;
        std::unique_ptr<World> world;
    };

    const Rulebook& rules_;
    std::deque<Entry> entries_;
    /// Nodes before this one have only the worlds that are kept for good.
    Node oldestFresh_ = root;
    std::size_t freshBytes_ = 0;
    std::size_t worldBytes_ = 0;
};

} // namespace understudy::bots
