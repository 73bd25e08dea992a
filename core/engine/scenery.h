#pragma once

#include "core/engine/object.h"
#include "core/model/small_vector.h"

#include <array>
#include <functional>
#include <memory>
#include <span>

namespace understudy {

using FewThings = SmallVector<Thing, 8>;

/// The resting objects of a world. Most are in a tree of square chunks, shared between copies until one
/// writes, where a larger thing is entered in every cell that it covers. The few that came to rest last lie
/// loose on top of it, so that they can move again without a chunk being written.
/// Copying and hashing take constant time.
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
    /// The same, for one that is likely to move again.
    void insertLoosely(const Thing& thing);
    /// The thing must be here, exactly as given.
    void erase(const Thing& thing);

    /// The thing with the id of `seen`, if it is over the cell of `seen`. Valid until the next change.
    const Thing* find(const Thing& seen) const;

    /// In no particular order. Empty off the board.
    FewThings at(Cell cell) const;

    /// Visits each thing that overlaps the area, once.
    template <typename Visit> void forEachIn(Area area, Visit visit) const {
        if (area.size == Size{}) {
            forEachAt(area.at, visit);
            return;
        }
        for (int y = area.at.y; y < area.bottom(); ++y)
            for (int x = area.at.x; x < area.right(); ++x)
                for (const Thing& thing : inTreeAt({x, y}))
                    if (x == std::max(thing.cell().x, area.at.x) && y == std::max(thing.cell().y, area.at.y))
                        visit(thing);
        for (const Thing& thing : loose_)
            if (area.contains({thing.cell(), {}}))
                visit(thing);
    }
    void forEach(const std::function<void(const Thing&)>& visit) const;
    /// Visits things of one kind until `visit` returns true, and says whether it did. It skips the
    /// chunks that have none.
    template <typename Visit> bool anyOfKind(KindId kind, Visit visit) const {
        if ((treeKinds_ & bitOf(kind)) != 0 && anyInTree(kind, std::ref(visit)))
            return true;
        for (const Thing& thing : loose_)
            if (thing.kind == kind && visit(thing))
                return true;
        return false;
    }
    /// The things of these kinds whose first cell is in the area. It too skips the chunks that have none.
    std::vector<Thing> ofKindsIn(std::span<const KindId> kinds, Area area) const;
    /// Every chunk that has things in it.
    std::vector<Patch> patches() const;

    std::size_t count() const { return treeCount_ + loose_.size(); }
    /// The sums of `hashOf` and `layoutHashOf` over all things.
    std::uint64_t hash() const;
    std::uint64_t layoutHash() const;
    /// These two tell all of it, for a caller that wants to leave some loose things out of a hash.
    std::uint64_t treeHash() const { return treeHash_; }
    std::span<const Thing> loose() const { return loose_; }

    /// What it has on the heap and shares with no copy.
    std::size_t ownedBytes() const;

private:
    struct Node;
    struct Branch;
    struct Chunk;

    /// Kinds 64 apart share a bit, and so do cells 8 apart.
    static constexpr std::uint64_t bitOf(KindId kind) { return std::uint64_t{1} << (numberOf(kind) % 64); }
    static constexpr std::uint64_t bitOf(Cell cell) {
        return std::uint64_t{1} << ((static_cast<unsigned>(cell.y) % 8 * 8) +
                                    (static_cast<unsigned>(cell.x) % 8));
    }

    template <typename Visit> void forEachAt(Cell cell, Visit& visit) const {
        for (const Thing& thing : inTreeAt(cell))
            visit(thing);
        if ((looseCells_ & bitOf(cell)) != 0)
            for (const Thing& thing : loose_)
                if (thing.cell() == cell)
                    visit(thing);
    }
    /// By id. Empty off the board.
    std::span<const Thing> inTreeAt(Cell cell) const;
    bool anyInTree(KindId kind, const std::function<bool(const Thing&)>& visit) const;
    const Chunk* chunkAt(Cell cell) const;
    const Thing* looseTwinOf(const Thing& thing) const;
    void insertInTree(const Thing& thing);
    void eraseFromTree(const Thing& thing);
    void eraseLoose(const Thing& held);
    template <typename Edit> void edit(std::shared_ptr<Node>& node, int depth, Cell cell, Edit change);
    template <typename Visit>
    static bool anyChunk(const Node& node, int depth, Cell at, std::uint64_t kinds, Visit& visit);
    static std::size_t bytesOwnedFrom(const std::shared_ptr<Node>& node, int depth);

    std::shared_ptr<Node> root_;
    int depth_ = 0;
    std::uint64_t treeKinds_ = 0;
    std::size_t treeCount_ = 0;
    std::uint64_t treeHash_ = 0;
    std::uint64_t treeLayoutHash_ = 0;
    /// Oldest first. Each is one cell large, and the only one of its kind that rests in its cell: twins go by
    /// id, which only the tree keeps to.
    std::vector<Thing> loose_;
    std::uint64_t looseCells_ = 0;
};

} // namespace understudy
