#include "learning/editing/board_edits.h"

#include "core/model/lists.h"
#include "learning/editing/level_draft.h"

#include <ranges>

namespace understudy {
namespace {

/// The cells that one edit has dealt with.
class Coverage {
public:
    explicit Coverage(Size board)
        : width_(board.width), covered_(static_cast<std::size_t>(board.width * board.height)) {}

    /// Says whether all of the area was free, and if so covers it.
    bool claim(Area area) {
        bool isFree = true;
        forEachCell(area, [&](Cell cell) { isFree = isFree && !at(cell); });
        if (isFree)
            forEachCell(area, [&](Cell cell) { at(cell) = true; });
        return isFree;
    }

private:
    std::vector<bool>::reference at(Cell cell) {
        const int index = (cell.y * width_) + cell.x;
        return covered_[static_cast<std::size_t>(index)];
    }

    int width_;
    std::vector<bool> covered_;
};

/// As the stage draws them: ground lowest, and then the later over the earlier.
Placement topOf(const std::vector<Placement>& things, const Game& game) {
    const auto fromTop = things | std::views::reverse;
    const auto top = std::ranges::find_if(
        fromTop, [&](Placement thing) { return !game.kind(thing.piece.kind).isGround(); });
    return top == fromTop.end() ? things.back() : *top;
}

std::vector<Placement> thingsToErase(const LevelDraft& draft, Cell cell, const edit::Erase& erase,
                                     const Game& game) {
    std::vector<Placement> things = draft.thingsIn({cell, {}});
    if (erase.only)
        std::erase_if(things, [&](Placement thing) { return thing.piece.kind != erase.only; });
    return erase.all || things.empty() ? things : std::vector{topOf(things, game)};
}

} // namespace

Result<> checkBoardSize(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::boardSide)
        return refusal("A board is from 1 to " + std::to_string(limits::boardSide) + " cells each way.");
    return {};
}

Result<> checkLive(const Game& game, KindId kind) {
    if (numberOf(kind) >= game.kinds.size() || game.kind(kind).deleted)
        return refusal("That kind of thing is no longer in the game.");
    return {};
}

Result<> applyTo(Game& game, const edit::Paint& paint) {
    if (Result<> live = checkLive(game, paint.piece.kind); !live)
        return live;
    LevelDraft draft(game, paint.level);
    const Area board = draft.board().area();
    const Size size = game.kind(paint.piece.kind).size;
    if (!board.contains({{}, size}))
        return refusal("The " + game.kind(paint.piece.kind).name + " is too large for this board.");
    Coverage painted(board.size);
    for (const Cell cell : paint.cells)
        if (const Cell at = board.fit({cell, size}); board.contains({cell, {}}) && painted.claim({at, size}))
            draft.place({paint.piece, at},
                        paint.onTop ? LevelDraft::Clearing::OwnKind : LevelDraft::Clearing::OwnLayer);
    return draft.finish();
}

Result<> applyTo(Game& game, const edit::Erase& erase) {
    LevelDraft draft(game, erase.level);
    // All are found before any goes, so that a stroke takes one layer however often it crosses a cell.
    std::vector<Placement> doomed;
    for (const Cell cell : erase.cells)
        std::ranges::copy(thingsToErase(draft, cell, erase, game), std::back_inserter(doomed));
    for (const Placement thing : doomed)
        draft.remove(thing);
    return draft.finish();
}

Result<> applyTo(Game& game, const edit::Paste& paste) {
    for (const Placement thing : paste.cutout.things)
        if (Result<> live = checkLive(game, thing.piece.kind); !live)
            return live;
    LevelDraft draft(game, paste.level);
    const Area board = draft.board().area();
    for (const Placement thing : paste.lifted.things)
        if (board.contains({thing.at + paste.liftedFrom, {}}))
            draft.remove({thing.piece, thing.at + paste.liftedFrom});

    std::vector<Placement> things;
    for (const Placement thing : paste.cutout.things)
        if (const Placement moved{thing.piece, thing.at + paste.at}; board.contains(draft.areaOf(moved)))
            things.push_back(moved);
    // Room is made for all of them first, so that a stack in the cutout does not replace itself.
    for (const Placement thing : things)
        for (const Placement other : draft.thingsIn(draft.areaOf(thing)))
            if (game.kind(other.piece.kind).isGround() == game.kind(thing.piece.kind).isGround())
                draft.remove(other);
    for (const Placement thing : things)
        draft.place(thing, LevelDraft::Clearing::OwnKind);
    return draft.finish();
}

Result<> applyTo(Game& game, const edit::Resize& resize) {
    LevelDraft draft(game, resize.level);
    const Area before = draft.board().area();
    const Area after{
        {},
        {before.size.width + resize.left + resize.right, before.size.height + resize.top + resize.bottom}};
    if (Result<> fits = checkBoardSize(after.size); !fits)
        return fits;
    const std::vector<Placement> things = draft.thingsIn(before);
    draft.clear(after.size);
    for (const Placement thing : things)
        if (const Placement moved{thing.piece, thing.at + Cell{resize.left, resize.top}};
            after.contains(draft.areaOf(moved)))
            draft.place(moved, LevelDraft::Clearing::OwnKind);
    return draft.finish();
}

} // namespace understudy
