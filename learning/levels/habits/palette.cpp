#include "learning/levels/habits/palette.h"

#include "core/model/lists.h"
#include "learning/levels/habits/clustering.h"

namespace understudy::levels {
namespace {

/// A wanted piece that is beside the cell, if more cells there have one than have just `bare`. Otherwise
/// null.
template <typename IsWanted>
const Piece* prevalentBeside(const Board& board, Cell cell, const Pile& bare, IsWanted isWanted) {
    const Piece* piece = nullptr;
    int votes = 0;
    for (const Cell way : fourWays) {
        if (!board.area().contains({cell + way, {}}))
            continue;
        const Pile& beside = board.at(cell + way).pieces;
        const Piece* found = findIf(beside, isWanted);
        piece = found != nullptr ? found : piece;
        votes += static_cast<int>(found != nullptr) - static_cast<int>(beside == bare);
    }
    return votes > 0 ? piece : nullptr;
}

} // namespace

Palette::Palette(Rulebook rules, Parts parts, std::span<const Shared<Board>> levels)
    : rules_(std::move(rules)), parts_(std::move(parts)) {
    for (const Shared<Board>& board : levels)
        forEachCell(board->area(), [&](Cell cell) { addOnce(piles_, terrainOf(*board, cell)); });
    sortGrains();
}

/// What a thing has taken the place of is put back, so that carpets, floors and skies have no holes.
Pile Palette::terrainOf(const Board& board, Cell cell) const {
    Pile pile = board.at(cell).pieces;
    const bool hasThing = std::erase_if(pile, [&](Piece piece) { return parts_[piece.kind].isThing; }) > 0;
    const auto isCarpet = [&](Piece piece) { return parts_[piece.kind].isCarpet; };
    if (!hasThing || anyOf(pile, isCarpet))
        return pile;
    const auto isFloor = [&](Piece piece) {
        const Kind& kind = rules_.kind(piece.kind);
        return parts_[piece.kind].isDecoration && kind.isGround() && kind.size == Size{};
    };
    const Piece* lost = prevalentBeside(board, cell, pile, isCarpet);
    if (lost == nullptr && pile.empty())
        lost = prevalentBeside(board, cell, pile, isFloor);
    if (lost != nullptr)
        pile.push_back(*lost);
    return pile;
}

void Palette::sortGrains() {
    // Solid or not, open from below or not, and the kinds in it that are more than a floor or a wall.
    using Nature = std::tuple<bool, bool, std::vector<KindId>>;
    std::vector<Nature> natures;
    for (const Pile& pile : piles_) {
        Nature nature;
        auto& [solid, oneWay, kinds] = nature;
        for (const Piece piece : pile) {
            const Kind& kind = rules_.kind(piece.kind);
            const Part& part = parts_[piece.kind];
            solid = solid || kind.solid;
            oneWay = oneWay || kind.oneWay;
            if (kind.solid ? part.isCarpet || part.isGoal : !part.isCarpet && !part.isDecoration)
                kinds.push_back(piece.kind);
        }
        solid_.push_back(solid ? 1 : 0);
        addOnce(natures, nature);
        const std::ptrdiff_t grain = std::ranges::find(natures, nature) - natures.begin();
        grains_.push_back(static_cast<Grain>(std::min<std::ptrdiff_t>(grain, outsideGrain - 1)));
    }
}

bool Palette::isWall(Tile tile) const {
    return anyOf(piles_[tile],
                 [&](Piece piece) { return rules_.kind(piece.kind).solid && !parts_[piece.kind].isCarpet; });
}

Tile Palette::tileLike(const Pile& pile) const {
    const auto unlikeness = [&](const Pile& known) {
        const auto shared = std::ranges::count_if(known, [&](Piece piece) { return contains(pile, piece); });
        return std::pair(std::ssize(known) + std::ssize(pile) - (2 * shared), known != pile);
    };
    return static_cast<Tile>(std::ranges::min_element(piles_, {}, unlikeness) - piles_.begin());
}

std::vector<Cluster> Palette::clustersOf(const Board& board, const Mask& locks) const {
    std::vector<Cluster> singles;
    forEachPlacement(board, rules_.game().kinds, [&](Piece piece, Cell at) {
        if (parts_[piece.kind].isThing)
            singles.push_back({.piece = piece,
                               .each = rules_.kind(piece.kind).size,
                               .at = at,
                               .isLocked = locks.valueOr(at, 0) != 0});
    });
    return clustered(std::move(singles), board.size.width, rules_, parts_);
}

Blueprint Palette::read(const Board& board, const Mask& locks) const {
    Blueprint blueprint{Layout(board.size), clustersOf(board, locks)};
    forEachCell(board.area(), [&](Cell cell) { blueprint.terrain[cell] = tileLike(terrainOf(board, cell)); });
    return blueprint;
}

Board Palette::write(const Blueprint& blueprint) const {
    Raster<Pile> piles(blueprint.size());
    forEachCell(piles.area(), [&](Cell cell) { piles[cell] = piles_[blueprint.terrain[cell]]; });
    for (const Cluster& cluster : blueprint.things)
        cluster.forEachThing(blueprint.size().width, [&](Area thing) {
            if (!piles.area().contains(thing))
                return;
            Pile& pile = piles[thing.at];
            std::erase_if(pile, [&](Piece piece) {
                return piece.kind == cluster.piece.kind || parts_[piece.kind].isCarpet;
            });
            if (pile.size() < limits::kindsInCell)
                pile.push_back(cluster.piece);
            std::ranges::stable_partition(pile,
                                          [&](Piece piece) { return rules_.kind(piece.kind).isGround(); });
        });

    Board board = Board::blank(blueprint.size());
    forEachCell(board.area(), [&](Cell cell) {
        const auto holdsIt = [&](const Stack& stack) {
            return std::ranges::is_permutation(stack.pieces, piles[cell]);
        };
        if (!anyOf(board.stacks, holdsIt)) {
            const Stack* spelled = findIf(rules_.game().legend, holdsIt);
            board.stacks.push_back(spelled != nullptr ? *spelled : Stack{{}, piles[cell]});
        }
        board.cells.set(cell,
                        static_cast<std::uint16_t>(findIf(board.stacks, holdsIt) - board.stacks.data()));
    });
    return board;
}

} // namespace understudy::levels
