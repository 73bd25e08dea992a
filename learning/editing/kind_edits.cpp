#include "learning/editing/kind_edits.h"

#include "core/format/kind_json.h"
#include "core/model/lists.h"
#include "learning/editing/board_edits.h"
#include "learning/editing/families.h"
#include "learning/editing/level_draft.h"
#include "learning/editing/motion_edits.h"
#include "learning/teaching/copying.h"
#include "learning/teaching/recasting.h"

namespace understudy {
namespace {

Result<> checkKind(const Game& game, const Kind& kind, const std::string& family, std::optional<KindId> id) {
    if (const std::optional<KindId> namesake = game.kindNamed(kind.name); namesake && namesake != id)
        return refusal("There is already a thing called " + quote(kind.name) + ".");
    return refusalFor(faultIn(kind)).and_then([&] {
        return refusalFor(family.empty() ? "" : faultInName(family));
    });
}

/// Takes the kind off a level, and returns where it was.
std::vector<Placement> liftAll(LevelDraft& draft, KindId kind) {
    std::vector<Placement> things = draft.thingsIn(draft.board().area());
    std::erase_if(things, [&](Placement thing) { return thing.piece.kind != kind; });
    for (const Placement thing : things)
        draft.remove(thing);
    return things;
}

bool mayPlace(const Board& board, KindId kind) {
    return anyOf(board.stacks, [&](const Stack& stack) { return stack.has(kind); });
}

/// The kind must still have its old size, and has it again afterwards.
Result<> resizeOnLevel(Game& game, std::size_t level, KindId id, Size size) {
    LevelDraft draft(game, level);
    const Area board = draft.board().area();
    const std::vector<Placement> things = liftAll(draft, id);
    if (!things.empty() && !board.contains({{}, size}))
        return refusal("At that size the " + game.kind(id).name + " would not fit on level " +
                       std::to_string(level + 1) + ".");
    const Size old = std::exchange(game.kinds[numberOf(id)].size, size);
    for (const Placement thing : things) {
        const Placement moved{thing.piece, board.fit({thing.at, size})};
        if (!anyOf(draft.thingsIn(draft.areaOf(moved)),
                   [&](Placement held) { return held.piece.kind == id; }))
            draft.place(moved, LevelDraft::Clearing::OwnKind);
    }
    game.kinds[numberOf(id)].size = old;
    return draft.finish(LevelDraft::Unchanged::Replace);
}

/// What the demonstrations' boards are spelled with must stay.
void pruneLegend(Game& game, KindId deleted) {
    std::erase_if(game.legend, [&](const Stack& stack) {
        return stack.has(deleted) && !anyOf(game.demonstrations, [&](const Shared<Demonstration>& shown) {
                   return contains(shown->world.origin->board->stacks, stack);
               });
    });
}

} // namespace

std::vector<RuleId> rulesLostWith(const Game& game, KindId kind) {
    const Group kin = game.kinOf(kind);
    const bool isLast = allOf(game.membersOf(kin),
                              [&](KindId member) { return member == kind || game.kind(member).deleted; });
    bool isNamed = false;
    const Recasting watching{.group =
                                 [&](Group group) {
                                     isNamed =
                                         isNamed || group == Group::of(kind) || (isLast && group == kin);
                                     return group;
                                 },
                             .kind =
                                 [&](KindId named) {
                                     isNamed = isNamed || named == kind;
                                     return named;
                                 }};
    std::vector<RuleId> lost;
    for (const Rule& rule : game.rules) {
        recast({.trigger = rule.trigger, .cases = rule.cases}, watching);
        if (std::exchange(isNamed, false))
            lost.push_back(rule.id);
    }
    return lost;
}

std::string freeName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name) || !faultInName(name).empty(); ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = faultInName(wanted + suffix).empty() ? wanted : "thing";
        name += suffix;
    }
    return name;
}

std::string freeKindName(const Game& game, const std::string& wanted) {
    return freeName(wanted, [&](const std::string& name) { return game.kindNamed(name).has_value(); });
}

Result<> applyTo(Game& game, const edit::AddKind& add) {
    return checkKind(game, add.kind, add.family, {}).map([&] {
        Kind& kind = game.kinds.emplace_back(add.kind);
        kind.deleted = false;
        kind.family.reset();
        if (kind.artwork)
            kind.picture.clear();
        moveToFamily(game, static_cast<KindId>(game.kinds.size() - 1), add.family);
    });
}

Result<> applyTo(Game& game, const edit::ChangeKind& change) {
    Result<> fine = checkLive(game, change.id).and_then([&] {
        return checkKind(game, change.kind, change.family, change.id);
    });
    for (std::size_t level = 0; fine && level < game.levels.size(); ++level)
        if (change.kind.size != game.kind(change.id).size && mayPlace(*game.levels[level], change.id))
            fine = resizeOnLevel(game, level, change.id, change.kind.size);
    return fine.map([&] {
        Kind& kind = game.kinds[numberOf(change.id)];
        const std::optional<FamilyId> family = kind.family;
        const bool movesOtherwise = kind.motion != change.kind.motion;
        kind = change.kind;
        kind.deleted = false;
        kind.family = family;
        if (kind.artwork)
            kind.picture.clear();
        moveToFamily(game, change.id, change.family);
        if (movesOtherwise)
            relearnKeysOf(game, change.id);
    });
}

Result<> applyTo(Game& game, const edit::DuplicateKind& duplicate) {
    return checkLive(game, duplicate.id).map([&] {
        Kind copy = game.kind(duplicate.id);
        copy.name = freeKindName(game, copy.name);
        game.kinds.push_back(std::move(copy));
        // It is refused if there are no rules to copy.
        if (Result<Taught> taught =
                withRulesCopied(Rulebook(game), duplicate.id, static_cast<KindId>(game.kinds.size() - 1)))
            game = std::move(taught->game);
    });
}

Result<> applyTo(Game& game, const edit::DeleteKind& remove) {
    Result<> fine = checkLive(game, remove.id);
    for (std::size_t level = 0; fine && level < game.levels.size(); ++level)
        if (mayPlace(*game.levels[level], remove.id)) {
            LevelDraft draft(game, level);
            liftAll(draft, remove.id);
            fine = draft.finish();
        }
    return fine.map([&] {
        for (const RuleId rule : rulesLostWith(game, remove.id))
            forgetRule(game, rule);
        pruneLegend(game, remove.id);
        if (game.presentation.follows == remove.id)
            game.presentation.follows.reset();
        Kind& kind = game.kinds[numberOf(remove.id)];
        kind.name = freeKindName(game, kind.name + " (deleted)");
        kind.artwork = {};
        kind.deleted = true;
    });
}

} // namespace understudy
