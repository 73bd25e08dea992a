#include "app/import/missing_kinds.h"

#include "app/import/import_words.h"
#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

std::vector<Group> groupsThatPlayNeeds(const Game& game) {
    std::vector<Group> groups;
    if (game.presentation.follows)
        groups.push_back(Group::of(*game.presentation.follows));
    for (const Rule& rule : game.rules)
        forEachAction(rule, [&](const Action& action) {
            if (rule.trigger.cause == Cause::Press && action.role.who == Role::Who::All)
                addOnce(groups, action.role.group);
            if (action.verb == &verbs::win) {
                addOnce(groups, rule.trigger.subject);
                addOnce(groups, rule.trigger.other);
            }
        });
    return groups;
}

bool placesAnyOf(const Board& board, const std::vector<KindId>& kinds) {
    std::vector<bool> wanted;
    wanted.reserve(board.stacks.size());
    for (const Stack& stack : board.stacks)
        wanted.push_back(anyOf(kinds, [&](KindId kind) { return stack.has(kind); }));
    // A board can keep a stack whose last cell has been painted over.
    for (Cell cell; cell.y < board.size.height; ++cell.y)
        for (cell.x = 0; cell.x < board.size.width; ++cell.x)
            if (wanted[board.cells.at(cell)])
                return true;
    return false;
}

} // namespace

MissingKinds::MissingKinds(const Game& game) {
    for (const Group group : groupsThatPlayNeeds(game)) {
        std::vector<KindId> kinds = game.membersOf(group);
        const auto hasOne = [&](const Shared<Board>& level) { return placesAnyOf(*level, kinds); };
        if (!kinds.empty() && allOf(game.levels, hasOne))
            needs_.push_back({cited(game.nameOf(group)), std::move(kinds)});
    }
}

QString MissingKinds::noteOn(const Board& board) const {
    QStringList names;
    for (const Need& need : needs_)
        if (!placesAnyOf(board, need.kinds))
            names << need.name;
    if (names.isEmpty())
        return {};
    return ImportWords::tr("this level has no %1 yet; draw that in before you play")
        .arg(names.join(ImportWords::tr(" or ")));
}

} // namespace understudy
