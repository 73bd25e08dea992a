#include "core/engine/scenery.h"

#include "core/engine/hash.h"
#include "core/model/heap_bytes.h"
#include "core/model/lists.h"

#include <atomic>
#include <bit>
#include <cassert>

namespace understudy {
namespace {

constexpr int chunkBits = 3;
constexpr int chunkSide = 1 << chunkBits;
constexpr int branchBits = 2;
constexpr int branchSide = 1 << branchBits;
constexpr std::uint64_t everyKind = ~std::uint64_t{0};
/// More would make a copy dearer than writing a chunk is.
constexpr std::size_t mostLoose = 16;

/// The side of a node this far above the chunks, as a power of two and in cells.
constexpr int sideBitsAt(int depth) { return chunkBits + (branchBits * depth); }
constexpr int sideAt(int depth) { return 1 << sideBitsAt(depth); }

/// Where a cell of the board falls in a square of `side` by `side` parts, each `1 << shift` cells across.
constexpr std::size_t indexInSquare(Cell cell, int side, int shift) {
    const auto parts = static_cast<unsigned>(side);
    return (static_cast<unsigned>(cell.y >> shift) % parts * parts) +
           (static_cast<unsigned>(cell.x >> shift) % parts);
}

constexpr std::size_t childIndex(Cell cell, int depth) {
    return indexInSquare(cell, branchSide, sideBitsAt(depth - 1));
}

constexpr std::size_t cellIndex(Cell cell) { return indexInSquare(cell, chunkSide, 0); }

constexpr Cell chunkCornerOf(Cell cell) { return {cell.x & -chunkSide, cell.y & -chunkSide}; }

/// The node, made or copied first unless this is its only owner.
template <typename Real, typename Base> Real& owned(std::shared_ptr<Base>& node) {
    if (!node)
        node = std::make_shared<Real>();
    else if (node.use_count() > 1)
        node = std::make_shared<Real>(static_cast<const Real&>(*node));
    else // Another thread may only just have let go of it.
        std::atomic_thread_fence(std::memory_order_acquire);
    return static_cast<Real&>(*node);
}

} // namespace

struct Scenery::Node {
    /// A bit for each kind below, by `bitOf`.
    std::uint64_t kinds = 0;
};

struct Scenery::Branch : Node {
    std::array<std::shared_ptr<Node>, std::size_t{branchSide} * branchSide> children;
    /// A bit for each child that has things.
    unsigned occupied = 0;
};

struct Scenery::Chunk : Node {
    /// Sorted by cell, then by id. Cell n has those from `starts[n]` up to `starts[n + 1]`.
    std::vector<Thing> things;
    std::array<std::uint32_t, (std::size_t{chunkSide} * chunkSide) + 1> starts{};
    std::uint64_t stamp = 0;

    std::span<const Thing> at(std::size_t cell) const {
        return {things.data() + starts[cell], things.data() + starts[cell + 1]};
    }

    /// Whether this entry of a thing is the one in its first cell.
    bool isFirstEntry(const Thing& entry, Cell corner) const {
        if (entry.size == Size{})
            return true;
        const std::span<const Thing> there = at(cellIndex(entry.cell()));
        return chunkCornerOf(entry.cell()) == corner && &entry >= there.data() &&
               &entry < there.data() + there.size();
    }

    std::vector<Thing>::iterator placeOf(const Thing& thing, std::size_t cell) {
        const auto startOf = [this](std::size_t index) {
            return things.begin() + static_cast<std::ptrdiff_t>(starts[index]);
        };
        return std::partition_point(startOf(cell), startOf(cell + 1),
                                    [&](const Thing& held) { return held.id < thing.id; });
    }

    void insert(const Thing& thing, std::size_t cell) {
        things.insert(placeOf(thing, cell), thing);
        for (std::size_t later = cell + 1; later < starts.size(); ++later)
            ++starts[later];
        kinds |= bitOf(thing.kind);
    }

    void erase(const Thing& thing, std::size_t cell) {
        const auto place = placeOf(thing, cell);
        assert(place != things.end() && *place == thing);
        const std::uint64_t bit = bitOf(thing.kind);
        things.erase(place);
        for (std::size_t later = cell + 1; later < starts.size(); ++later)
            --starts[later];
        if (!anyOf(things, [bit](const Thing& held) { return bitOf(held.kind) == bit; }))
            kinds &= ~bit;
    }
};

Scenery::Scenery(Size board) {
    while (sideAt(depth_) < std::max(board.width, board.height))
        ++depth_;
}

template <typename Edit> void Scenery::edit(std::shared_ptr<Node>& node, int depth, Cell cell, Edit change) {
    if (depth == 0) {
        change(owned<Chunk>(node));
        return;
    }
    auto& branch = owned<Branch>(node);
    std::shared_ptr<Node>& changed = branch.children[childIndex(cell, depth)];
    const std::uint64_t kindsBefore = changed ? changed->kinds : 0;
    edit(changed, depth - 1, cell, change);
    if (changed->kinds == kindsBefore)
        return;
    const unsigned bit = 1U << childIndex(cell, depth);
    branch.occupied = changed->kinds != 0 ? branch.occupied | bit : branch.occupied & ~bit;
    branch.kinds = 0;
    for (const auto& child : branch.children)
        branch.kinds |= child ? child->kinds : 0;
}

void Scenery::insertInTree(const Thing& thing) {
    const std::uint64_t hash = hashOf(thing);
    forEachCell(thing.area(), [&](Cell cell) {
        edit(root_, depth_, cell, [&](Chunk& chunk) {
            chunk.insert(thing, cellIndex(cell));
            chunk.stamp += hash;
        });
    });
    treeKinds_ |= bitOf(thing.kind);
    ++treeCount_;
    treeHash_ += hash;
    treeLayoutHash_ += layoutHashOf(thing);
}

void Scenery::eraseFromTree(const Thing& thing) {
    const std::uint64_t hash = hashOf(thing);
    forEachCell(thing.area(), [&](Cell cell) {
        edit(root_, depth_, cell, [&](Chunk& chunk) {
            chunk.erase(thing, cellIndex(cell));
            chunk.stamp -= hash;
        });
    });
    treeKinds_ = root_->kinds;
    --treeCount_;
    treeHash_ -= hash;
    treeLayoutHash_ -= layoutHashOf(thing);
}

void Scenery::eraseLoose(const Thing& held) {
    loose_.erase(loose_.begin() + (&held - loose_.data()));
    looseCells_ = 0;
    for (const Thing& thing : loose_)
        looseCells_ |= bitOf(thing.cell());
}

const Thing* Scenery::looseTwinOf(const Thing& thing) const {
    if ((looseCells_ & bitOf(thing.cell())) == 0)
        return nullptr;
    return findIf(loose_,
                  [&](const Thing& held) { return held.kind == thing.kind && held.cell() == thing.cell(); });
}

void Scenery::insert(const Thing& thing) {
    if (const Thing* twin = looseTwinOf(thing)) {
        insertInTree(*twin);
        eraseLoose(*twin);
    }
    insertInTree(thing);
}

void Scenery::insertLoosely(const Thing& thing) {
    const bool hasTwinInTree =
        (treeKinds_ & bitOf(thing.kind)) != 0 &&
        anyOf(inTreeAt(thing.cell()), [&](const Thing& held) { return held.kind == thing.kind; });
    if (thing.size != Size{} || hasTwinInTree || looseTwinOf(thing) != nullptr) {
        insert(thing);
        return;
    }
    if (loose_.size() == mostLoose) {
        insertInTree(loose_.front());
        eraseLoose(loose_.front());
    }
    loose_.push_back(thing);
    looseCells_ |= bitOf(thing.cell());
}

void Scenery::erase(const Thing& thing) {
    if (const Thing* held = findIf(loose_, [&](const Thing& each) { return each.id == thing.id; }))
        eraseLoose(*held);
    else
        eraseFromTree(thing);
}

FewThings Scenery::at(Cell cell) const {
    FewThings things;
    forEachIn({cell, {}}, [&](const Thing& thing) { things.push_back(thing); });
    return things;
}

const Thing* Scenery::find(const Thing& seen) const {
    const Cell cell = seen.cell();
    for (const Thing& thing : loose_)
        if (thing.id == seen.id)
            return thing.cell() == cell ? &thing : nullptr;
    const std::span<const Thing> here = inTreeAt(cell);
    const auto found = std::partition_point(here.begin(), here.end(),
                                            [&](const Thing& thing) { return thing.id < seen.id; });
    return found != here.end() && found->id == seen.id ? &*found : nullptr;
}

inline const Scenery::Chunk* Scenery::chunkAt(Cell cell) const {
    const Node* node = root_.get();
    for (int shift = sideBitsAt(depth_ - 1); node != nullptr && shift >= chunkBits; shift -= branchBits)
        node = static_cast<const Branch*>(node)->children[indexInSquare(cell, branchSide, shift)].get();
    return static_cast<const Chunk*>(node);
}

std::span<const Thing> Scenery::inTreeAt(Cell cell) const {
    if (((cell.x | cell.y) >> sideBitsAt(depth_)) != 0)
        return {};
    const Chunk* chunk = chunkAt(cell);
    return chunk ? chunk->at(cellIndex(cell)) : std::span<const Thing>();
}

template <typename Visit>
bool Scenery::anyChunk(const Node& node, int depth, Cell at, std::uint64_t kinds, Visit& visit) {
    if (depth == 0)
        return visit(static_cast<const Chunk&>(node), at);
    const auto& branch = static_cast<const Branch&>(node);
    const int side = sideAt(depth - 1);
    for (unsigned left = branch.occupied; left != 0; left &= left - 1) {
        const int index = std::countr_zero(left);
        const Node& child = *branch.children[static_cast<std::size_t>(index)];
        if ((child.kinds & kinds) != 0 &&
            anyChunk(child, depth - 1, at + Cell{index % branchSide * side, index / branchSide * side}, kinds,
                     visit))
            return true;
    }
    return false;
}

void Scenery::forEach(const std::function<void(const Thing&)>& visit) const {
    auto visitChunk = [&](const Chunk& chunk, Cell corner) {
        for (const Thing& thing : chunk.things)
            if (chunk.isFirstEntry(thing, corner))
                visit(thing);
        return false;
    };
    if (root_)
        anyChunk(*root_, depth_, {}, everyKind, visitChunk);
    for (const Thing& thing : loose_)
        visit(thing);
}

bool Scenery::anyInTree(KindId kind, const std::function<bool(const Thing&)>& visit) const {
    auto visitChunk = [&visit, kind](const Chunk& chunk, Cell corner) {
        return anyOf(chunk.things, [&](const Thing& thing) {
            return thing.kind == kind && chunk.isFirstEntry(thing, corner) && visit(thing);
        });
    };
    return anyChunk(*root_, depth_, {}, bitOf(kind), visitChunk);
}

std::vector<Thing> Scenery::ofKindsIn(std::span<const KindId> kinds, Area area) const {
    std::uint64_t bits = 0;
    for (const KindId kind : kinds)
        bits |= bitOf(kind);
    std::vector<Thing> found;
    const Area within = area.sharedWith({{}, {sideAt(depth_), sideAt(depth_)}});
    const auto chunkOf = [](Cell cell) { return Cell{cell.x >> chunkBits, cell.y >> chunkBits}; };
    if (within.size.width == 0 || within.size.height == 0)
        return found;
    forEachCell(Area::between(chunkOf(within.at), chunkOf({within.right() - 1, within.bottom() - 1})),
                [&](Cell place) {
                    const Chunk* chunk = chunkAt({place.x * chunkSide, place.y * chunkSide});
                    if (chunk == nullptr || (chunk->kinds & bits) == 0)
                        return;
                    for (const Thing& thing : chunk->things)
                        if ((bitOf(thing.kind) & bits) != 0 && contains(kinds, thing.kind) &&
                            area.contains({thing.cell(), {}}))
                            found.push_back(thing);
                });
    for (const Thing& thing : loose_)
        if (contains(kinds, thing.kind) && area.contains({thing.cell(), {}}))
            found.push_back(thing);
    // A larger thing is there once for each of its cells.
    sortBy(found, [](const Thing& thing) { return thing.id; });
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::vector<Scenery::Patch> Scenery::patches() const {
    std::vector<Patch> found;
    auto collect = [&](const Chunk& chunk, Cell corner) {
        found.push_back({{corner, {chunkSide, chunkSide}}, chunk.stamp});
        return false;
    };
    if (treeKinds_ != 0)
        anyChunk(*root_, depth_, {}, everyKind, collect);
    for (const Thing& thing : loose_) {
        const Cell corner = chunkCornerOf(thing.cell());
        if (Patch* patch = findIf(found, [&](const Patch& each) { return each.area.at == corner; }))
            patch->stamp += hashOf(thing);
        else
            found.push_back({{corner, {chunkSide, chunkSide}}, hashOf(thing)});
    }
    return found;
}

std::uint64_t Scenery::hash() const {
    std::uint64_t sum = treeHash_;
    for (const Thing& thing : loose_)
        sum += hashOf(thing);
    return sum;
}

std::uint64_t Scenery::layoutHash() const {
    std::uint64_t sum = treeLayoutHash_;
    for (const Thing& thing : loose_)
        sum += layoutHashOf(thing);
    return sum;
}

std::size_t Scenery::bytesOwnedFrom(const std::shared_ptr<Node>& node, int depth) {
    constexpr std::size_t counts = 2 * sizeof(void*);
    if (node.use_count() != 1)
        return 0;
    if (depth == 0)
        return heapBytesFor(counts + sizeof(Chunk)) + heapBytesOf(static_cast<const Chunk&>(*node).things);
    std::size_t bytes = heapBytesFor(counts + sizeof(Branch));
    for (const std::shared_ptr<Node>& child : static_cast<const Branch&>(*node).children)
        bytes += bytesOwnedFrom(child, depth - 1);
    return bytes;
}

std::size_t Scenery::ownedBytes() const { return heapBytesOf(loose_) + bytesOwnedFrom(root_, depth_); }

} // namespace understudy
