#include "core/engine/scenery.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"

#include <atomic>
#include <cassert>

namespace understudy {
namespace {

constexpr int chunkBits = 3;
constexpr int chunkSide = 1 << chunkBits;
constexpr int branchBits = 2;
constexpr int branchSide = 1 << branchBits;
constexpr std::uint64_t everyKind = ~std::uint64_t{0};

/// The side, in cells, of a node this far above the chunks.
constexpr int sideAt(int depth) { return chunkSide << (branchBits * depth); }

/// Where a cell of the board falls in a square of `side` by `side` parts, each `1 << shift` cells across.
constexpr std::size_t indexInSquare(Cell cell, int side, int shift) {
    const auto parts = static_cast<std::size_t>(side);
    return (static_cast<std::size_t>(cell.y >> shift) % parts * parts) +
           (static_cast<std::size_t>(cell.x >> shift) % parts);
}

constexpr std::size_t childIndex(Cell cell, int depth) {
    return indexInSquare(cell, branchSide, chunkBits + (branchBits * (depth - 1)));
}

constexpr std::size_t cellIndex(Cell cell) { return indexInSquare(cell, chunkSide, 0); }

constexpr std::uint64_t bitOf(KindId kind) { return std::uint64_t{1} << (numberOf(kind) % 64); }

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
    /// A bit for each kind below, by `bitOf`. Kinds 64 apart share one.
    std::uint64_t kinds = 0;
};

struct Scenery::Branch : Node {
    std::array<std::shared_ptr<Node>, std::size_t{branchSide} * branchSide> children;
};

struct Scenery::Chunk : Node {
    /// Sorted by cell, then by id. Cell n has those from `starts[n]` up to `starts[n + 1]`.
    std::vector<Thing> things;
    std::array<std::uint32_t, (std::size_t{chunkSide} * chunkSide) + 1> starts{};
    std::uint64_t stamp = 0;

    std::span<const Thing> at(std::size_t cell) const {
        return std::span(things).subspan(starts[cell], starts[cell + 1] - starts[cell]);
    }

    std::vector<Thing>::iterator placeOf(const Thing& thing, std::size_t cell) {
        return std::partition_point(things.begin() + starts[cell], things.begin() + starts[cell + 1],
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
    branch.kinds = 0;
    for (const auto& child : branch.children)
        branch.kinds |= child ? child->kinds : 0;
}

void Scenery::insert(const Thing& thing) {
    const std::uint64_t hash = hashOf(thing);
    forEachCell(thing.area(), [&](Cell cell) {
        edit(root_, depth_, cell, [&](Chunk& chunk) {
            chunk.insert(thing, cellIndex(cell));
            chunk.stamp += hash;
        });
    });
    ++count_;
    hash_ += hash;
    layoutHash_ += layoutHashOf(thing);
}

void Scenery::erase(const Thing& thing) {
    const std::uint64_t hash = hashOf(thing);
    forEachCell(thing.area(), [&](Cell cell) {
        edit(root_, depth_, cell, [&](Chunk& chunk) {
            chunk.erase(thing, cellIndex(cell));
            chunk.stamp -= hash;
        });
    });
    --count_;
    hash_ -= hash;
    layoutHash_ -= layoutHashOf(thing);
}

const Scenery::Chunk* Scenery::chunkAt(Cell cell) const {
    const Node* node = root_.get();
    for (int depth = depth_; node && depth > 0; --depth)
        node = static_cast<const Branch*>(node)->children[childIndex(cell, depth)].get();
    return static_cast<const Chunk*>(node);
}

std::span<const Thing> Scenery::at(Cell cell) const {
    if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) >= sideAt(depth_))
        return {};
    const Chunk* chunk = chunkAt(cell);
    return chunk ? chunk->at(cellIndex(cell)) : std::span<const Thing>();
}

template <typename Visit>
bool Scenery::anyChunk(const Node* node, int depth, Cell at, std::uint64_t kinds, Visit& visit) const {
    if (!node || (node->kinds & kinds) == 0)
        return false;
    if (depth == 0)
        return visit(*static_cast<const Chunk*>(node), at);
    const int side = sideAt(depth - 1);
    int index = 0;
    for (const auto& child : static_cast<const Branch*>(node)->children) {
        const Cell corner = at + Cell{index % branchSide * side, index / branchSide * side};
        if (anyChunk(child.get(), depth - 1, corner, kinds, visit))
            return true;
        ++index;
    }
    return false;
}

bool Scenery::anyThing(std::uint64_t kinds, const std::function<bool(const Thing&)>& visit) const {
    auto visitChunk = [&](const Chunk& chunk, Cell corner) {
        for (int index = 0; index < chunkSide * chunkSide; ++index) {
            const Cell cell = corner + Cell{index % chunkSide, index / chunkSide};
            for (const Thing& thing : chunk.at(static_cast<std::size_t>(index)))
                if ((bitOf(thing.kind) & kinds) != 0 && thing.cell() == cell && visit(thing))
                    return true;
        }
        return false;
    };
    return anyChunk(root_.get(), depth_, {}, kinds, visitChunk);
}

void Scenery::forEach(const std::function<void(const Thing&)>& visit) const {
    anyThing(everyKind, [&](const Thing& thing) {
        visit(thing);
        return false;
    });
}

bool Scenery::anyOfKind(KindId kind, const std::function<bool(const Thing&)>& visit) const {
    return anyThing(bitOf(kind), [&](const Thing& thing) { return thing.kind == kind && visit(thing); });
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
    anyChunk(root_.get(), depth_, {}, everyKind, collect);
    return found;
}

} // namespace understudy
