#include "core/engine/moveset.h"

#include "core/actions/verb.h"
#include "core/engine/rulebook.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

WaySet waysOfCase(const Case& branch, const Trigger& trigger, KindId kind, const Rulebook& rules) {
    WaySet ways = 0;
    for (const Action& action : branch.outcomes.front()) {
        const bool moves = action.verb == &verbs::step || action.verb == &verbs::go;
        if (moves && rules.covers(groupOf(action.role, trigger), kind))
            ways |= waySetOf(std::get<Way>(action.values.front()).direction);
    }
    return ways;
}

Moveset::Marks markFor(const Test& test, std::vector<Group>& watched, const Rulebook& rules) {
    // Off the grid, what a thing is on goes by shapes and not by cells.
    if (test.turns || (test.cell.isZero() && rules.hasOffGrid()))
        return 0;
    if (test.of == Test::Of::Solid)
        return Moveset::solidMark;
    if (test.of != Test::Of::Beside)
        return 0;
    if (watched.size() < Moveset::mostWatched)
        addOnce(watched, test.group);
    const Group* found = findIf(watched, [&](Group group) { return group == test.group; });
    return found ? Moveset::markOfWatched(static_cast<std::size_t>(found - watched.data()))
                 : Moveset::Marks{0};
}

Moveset::Move moveFor(const Rule& rule, KindId kind, Moveset& moveset, const Rulebook& rules) {
    const auto waysOf = [&](const Case& branch) { return waysOfCase(branch, rule.trigger, kind, rules); };
    // Those after the last that moves it make no difference.
    std::span<const Case> cases = rule.cases;
    while (!cases.empty() && waysOf(cases.back()) == 0)
        cases = cases.first(cases.size() - 1);

    Moveset::Move move{rule.trigger.cause};
    for (const Case& branch : cases) {
        Moveset::Branch& made = move.branches.emplace_back();
        made.ways = waysOf(branch);
        move.ways |= made.ways;
        for (const Test& test : branch.condition) {
            made.checks.push_back({&test, markFor(test, moveset.watched, rules)});
            moveset.needsOnlyMarks = moveset.needsOnlyMarks && made.checks.back().mark != 0;
        }
    }
    return move;
}

} // namespace

Moveset Moveset::of(KindId kind, const Rulebook& rules) {
    Moveset moveset;
    if (const Rule* rule = rules.forPattern(kind))
        moveset.pattern = moveFor(*rule, kind, moveset, rules);
    for (const Rule* rule : rules.all(Cause::Press))
        if (Move move = moveFor(*rule, kind, moveset, rules); move.ways != 0)
            moveset.keyed.push_back(std::move(move));
    return moveset;
}

} // namespace understudy
