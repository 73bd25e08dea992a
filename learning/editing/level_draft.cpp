#include "learning/editing/level_draft.h"

#include "core/model/lists.h"
#include "learning/editing/respelling.h"

namespace understudy {
namespace {

Size largerOf(Size a, Size b) { return {std::max(a.width, b.width), std::max(a.height, b.height)}; }

} // namespace

LevelDraft::LevelDraft(Game& game, std::size_t level)
    : game_(game), level_(level), board_(*game.levels[level]), symbolsAtStart_(game.legend.size()) {
    for (const Stack& stack : board_.stacks)
        for (const Piece piece : stack.pieces)
            largest_ = largerOf(largest_, game.kind(piece.kind).size);
    if (!board_.hasOnlyCorners)
        keepOnlyCorners();
    start_ = board_;
}

void LevelDraft::keepOnlyCorners() {
    std::vector<Placement> absorbed;
    forEachLargePiece(board_, game_.kinds, [&](Piece piece, Cell at, bool isCorner) {
        if (!isCorner)
            absorbed.push_back({piece, at});
    });
    for (const Placement thing : absorbed)
        remove(thing);
}

std::vector<Placement> LevelDraft::thingsIn(Area area) const {
    const Cell reach{largest_.width - 1, largest_.height - 1};
    const Area corners{area.at - reach, {area.size.width + reach.x, area.size.height + reach.y}};
    std::vector<Placement> things;
    forEachCell(board_.area().sharedWith(corners), [&](Cell cell) {
        for (const Piece piece : board_.at(cell).pieces)
            if (areaOf({piece, cell}).overlaps(area))
                things.push_back({piece, cell});
    });
    return things;
}

void LevelDraft::place(Placement thing, Clearing clearing) {
    const bool isGround = game_.kind(thing.piece.kind).isGround();
    for (const Placement other : thingsIn(areaOf(thing))) {
        const bool isInTheWay =
            other.piece.kind == thing.piece.kind ||
            (clearing == Clearing::OwnLayer && game_.kind(other.piece.kind).isGround() == isGround);
        if (isInTheWay && other != thing)
            remove(other);
    }
    const std::uint16_t old = board_.cells.at(thing.at);
    if (contains(board_.stacks[old].pieces, thing.piece))
        return;
    const auto [known, isNew] =
        placed_.try_emplace({old, thing.piece.kind, thing.piece.facing.x, thing.piece.facing.y});
    if (isNew) {
        Pile pile = board_.stacks[old].pieces;
        const auto above = std::ranges::find_if(
            pile, [&](Piece held) { return isGround && !game_.kind(held.kind).isGround(); });
        pile.insert(above, thing.piece);
        known->second = indexOf(pile);
        largest_ = largerOf(largest_, areaOf(thing).size);
    }
    board_.cells.set(thing.at, known->second);
}

void LevelDraft::remove(Placement thing) {
    const std::uint16_t old = board_.cells.at(thing.at);
    const auto [known, isNew] = removed_.try_emplace({old, thing.piece.kind});
    if (isNew) {
        Pile pile = board_.stacks[old].pieces;
        std::erase_if(pile, [&](Piece held) { return held.kind == thing.piece.kind; });
        known->second = pile == board_.stacks[old].pieces ? old : indexOf(pile);
    }
    board_.cells.set(thing.at, known->second);
}

void LevelDraft::clear(Size size) {
    const std::string title = board_.title;
    board_ = Board::blank(size);
    board_.title = title;
    placed_.clear();
    removed_.clear();
}

std::uint16_t LevelDraft::indexOf(const Pile& pile) {
    const Stack* known = findIf(board_.stacks, [&](const Stack& stack) { return stack.pieces == pile; });
    if (known)
        return static_cast<std::uint16_t>(known - board_.stacks.data());
    overfull_ = overfull_ || pile.size() > limits::kindsInCell || game_.legend.size() >= limits::symbols;
    if (overfull_)
        return 0;
    board_.stacks.push_back(spelled(pile, game_));
    return static_cast<std::uint16_t>(board_.stacks.size() - 1);
}

Result<> LevelDraft::finish(Unchanged unchanged) {
    if (overfull_)
        return refusal("That is too many things in one place. A cell holds " +
                       std::to_string(limits::kindsInCell) + ", and a game has " +
                       std::to_string(limits::symbols) + " different stacks.");
    board_.hasOnlyCorners = true;
    if (unchanged == Unchanged::Replace || board_ != start_)
        game_.levels[level_] = Shared(std::move(board_));
    else
        game_.legend.resize(symbolsAtStart_);
    return {};
}

} // namespace understudy
