#pragma once

#include "core/engine/object.h"

#include <array>
#include <functional>
#include <memory>
#include <span>

namespace understudy {

/// The resting objects of a world: a tree of square chunks, shared between copies until one writes.
/// Copying and hashing take constant time. A larger thing is entered in every cell that it covers.
class Scenery {
public:
    /// A chunk, and a number that changes whenever the things in it do.
    struct Patch {
        Area area;
        std::uint64_t stamp = 0;
    };

    Scenery() = default;
    explicit Scenery(Size board);

    /// The thing must lie on the board.
    void insert(const Thing& thing);
    /// The thing must be here, exactly as given.
    void erase(const Thing& thing);

    /// By id, and valid until the next change. Empty off the board.
    std::span<const Thing> at(Cell cell) const;

    /// Visits each thing that overlaps the area, once.
    template <typename Visit> void forEachIn(Area area, Visit visit) const {
        for (int y = area.at.y; y < area.bottom(); ++y)
            for (int x = area.at.x; x < area.right(); ++x)
                for (const Thing& thing : at({x, y}))
                    if (x == std::max(thing.cell().x, area.at.x) && y == std::max(thing.cell().y, area.at.y))
                        visit(thing);
    }
    void forEach(const std::function<void(const Thing&)>& visit) const;
    /// Visits things of one kind until `visit` returns true, and says whether it did. It skips the
    /// chunks that have none.
    bool anyOfKind(KindId kind, const std::function<bool(const Thing&)>& visit) const;
    /// The things of these kinds whose first cell is in the area. It too skips the chunks that have none.
    std::vector<Thing> ofKindsIn(std::span<const KindId> kinds, Area area) const;
    /// Every chunk that has things in it.
    std::vector<Patch> patches() const;

    std::size_t count() const { return count_; }
    /// The sums of `hashOf` and `layoutHashOf` over all things.
    std::uint64_t hash() const { return hash_; }
    std::uint64_t layoutHash() const { return layoutHash_; }

private:
    struct Node;
    struct Branch;
    struct Chunk;

    const Chunk* chunkAt(Cell cell) const;
    template <typename Edit> void edit(std::shared_ptr<Node>& node, int depth, Cell cell, Edit change);
    template <typename Visit>
    bool anyChunk(const Node* node, int depth, Cell at, std::uint64_t kinds, Visit& visit) const;
    bool anyThing(std::uint64_t kinds, const std::function<bool(const Thing&)>& visit) const;

    std::shared_ptr<Node> root_;
    int depth_ = 0;
    std::size_t count_ = 0;
    std::uint64_t hash_ = 0;
    std::uint64_t layoutHash_ = 0;
};

} // namespace understudy
