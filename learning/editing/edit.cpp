// The edits of the list of levels and of the game as a whole, and the checks that follow every edit.
#include "learning/editing/edit.h"

#include "core/format/board_json.h"
#include "core/format/kind_json.h"
#include "core/model/lists.h"
#include "learning/editing/board_edits.h"
#include "learning/editing/kind_edits.h"
#include "learning/editing/respelling.h"

namespace understudy {
namespace {

auto levelAt(Game& game, std::size_t level) {
    return game.levels.begin() + static_cast<std::ptrdiff_t>(level);
}

Result<> checkLevel(const Game& game, std::size_t level) {
    if (level >= game.levels.size())
        return refusal("There is no level " + std::to_string(level + 1) + "; the game has " +
                       std::to_string(game.levels.size()) + ".");
    return {};
}

Result<> checkTitle(const std::string& title) { return refusalFor(title.empty() ? "" : faultInName(title)); }

Result<> applyTo(Game& game, const edit::AddLevel& add) {
    return checkBoardSize(add.size).map([&] {
        game.levels.emplace(levelAt(game, std::min(add.at, game.levels.size())), Board::blank(add.size));
    });
}

Result<> applyTo(Game& game, const edit::DuplicateLevel& duplicate) {
    const Shared<Board> copy = game.levels[duplicate.level];
    game.levels.insert(levelAt(game, duplicate.level), copy);
    return {};
}

Result<> applyTo(Game& game, const edit::DeleteLevel& remove) {
    if (game.levels.size() == 1)
        return refusal("A game needs at least one level.");
    game.levels.erase(levelAt(game, remove.level));
    return {};
}

Result<> applyTo(Game& game, const edit::MoveLevel& move) {
    return checkLevel(game, move.to).map([&] {
        const Shared<Board> moved = game.levels[move.level];
        game.levels.erase(levelAt(game, move.level));
        game.levels.insert(levelAt(game, move.to), moved);
    });
}

Result<> applyTo(Game& game, const edit::RenameLevel& rename) {
    return checkTitle(rename.title).map([&] {
        Board board = *game.levels[rename.level];
        board.title = rename.title;
        game.levels[rename.level] = Shared(std::move(board));
    });
}

Result<> checkPile(const Pile& pile, const Game& game) {
    if (pile.size() > limits::kindsInCell)
        return refusal("A cell holds at most " + std::to_string(limits::kindsInCell) + " things.");
    for (const Piece piece : pile) {
        if (Result<> live = checkLive(game, piece.kind); !live)
            return live;
        if (std::ranges::count(pile, piece.kind, &Piece::kind) > 1)
            return refusal("A cell cannot hold the " + game.kind(piece.kind).name + " twice.");
    }
    return {};
}

Result<> addBoard(Game& game, Board board) {
    if (Result<> fine = checkBoardSize(board.size).and_then([&] { return checkTitle(board.title); }); !fine)
        return fine;
    // Stacks that come to share a symbol must be one stack, as they will be when the file is read.
    std::vector<Stack> stacks;
    std::vector<std::uint16_t> renumbered;
    for (const Stack& stack : board.stacks) {
        if (Result<> fine = checkPile(stack.pieces, game); !fine)
            return fine;
        if (game.legend.size() > limits::symbols)
            return refusal("A game has at most " + std::to_string(limits::symbols) + " different stacks.");
        const Stack entry = spelled(stack.pieces, game, stack.symbol);
        addOnce(stacks, entry);
        renumbered.push_back(static_cast<std::uint16_t>(std::ranges::find(stacks, entry) - stacks.begin()));
    }
    if (stacks.size() != board.stacks.size())
        forEachCell(board.area(),
                    [&](Cell cell) { board.cells.set(cell, renumbered[board.cells.at(cell)]); });
    board.stacks = std::move(stacks);
    if (const std::optional<Placement> misfit = firstMisfit(board, game.kinds))
        return refusal("The " + game.kind(misfit->piece.kind).name + " in row " +
                       std::to_string(misfit->at.y + 1) + ", column " + std::to_string(misfit->at.x + 1) +
                       " does not fit on the board.");
    board.hasOnlyCorners = !absorbsAny(board, game.kinds);
    game.levels.emplace_back(std::move(board));
    return {};
}

Result<> applyTo(Game& game, const edit::Import& import) {
    for (const Kind& kind : import.kinds)
        if (Result<> added = understudy::applyTo(game, edit::AddKind{kind}); !added)
            return added;
    for (const Board& board : import.boards)
        if (Result<> added = addBoard(game, board); !added)
            return added;
    return {};
}

Result<> checkCounters(const std::vector<Counter>& counters, const Game& game) {
    if (counters.size() < game.counters.size() || counters.front().name != game.counters.front().name)
        return refusal("A counter cannot be taken away, and the score keeps its name.");
    if (counters.size() > limits::counters)
        return refusal("A game has at most " + std::to_string(limits::counters) + " counters.");
    for (const Counter& counter : counters) {
        if (Result<> named = refusalFor(faultInName(counter.name)); !named)
            return named;
        if (std::ranges::count(counters, counter.name, &Counter::name) > 1)
            return refusal("There is already a counter called " + quote(counter.name) + ".");
        if (counter.start < -limits::counterValue || counter.start > limits::counterValue)
            return refusal("That is too large a number for a counter.");
    }
    return {};
}

Result<> applyTo(Game& game, const edit::Describe& describe) {
    const Presentation& presentation = describe.presentation;
    return checkTitle(describe.title)
        .and_then([&] { return refusalFor(faultInText(presentation.about)); })
        .and_then([&] { return checkBoardSize(presentation.view); })
        .and_then([&] { return presentation.follows ? checkLive(game, *presentation.follows) : Result<>(); })
        .and_then([&] { return checkCounters(describe.counters, game); })
        .map([&] {
            game.title = describe.title;
            game.presentation = presentation;
            game.counters = describe.counters;
        });
}

Result<> applyTo(Game& game, const edit::DeleteSound& remove) {
    if (std::erase_if(game.sounds, [&](const Shared<Sound>& held) { return held->name == remove.name; }) == 0)
        return refusal("The game has no sound called " + quote(remove.name) + ".");
    return {};
}

Result<> applyTo(Game& game, const edit::AddSound& add) {
    return refusalFor(faultIn(add.sound)).map([&] {
        Shared<Sound>* old =
            findIf(game.sounds, [&](const Shared<Sound>& held) { return held->name == add.sound.name; });
        if (old)
            *old = Shared(add.sound);
        else
            game.sounds.emplace_back(add.sound);
    });
}

Result<> checkWhole(const Game& game) {
    std::size_t cells = 0;
    for (const Shared<Board>& level : game.levels)
        cells += static_cast<std::size_t>(level->size.width * level->size.height);
    const std::array<std::tuple<std::size_t, std::size_t, const char*>, 5> counts{
        {{game.levels.size(), limits::levels, " levels."},
         {cells, limits::cellsInGame, " cells on all its levels."},
         {game.kinds.size(), limits::kinds, " kinds of thing."},
         {game.legend.size(), limits::symbols, " different stacks."},
         {game.sounds.size(), limits::sounds, " sounds of its own."}}};
    for (const auto& [count, limit, what] : counts)
        if (count > limit)
            return refusal("A game has at most " + std::to_string(limit) + what);
    return refusalFor(faultInMedia(game));
}

} // namespace

Result<Game> edited(Game game, const Edit& edit) {
    const auto apply = [&](const auto& each) -> Result<> {
        if constexpr (requires { each.level; })
            if (Result<> exists = checkLevel(game, each.level); !exists)
                return exists;
        return applyTo(game, each);
    };
    return std::visit(apply, edit).and_then([&] { return checkWhole(game); }).map([&] {
        return std::move(game);
    });
}

} // namespace understudy
