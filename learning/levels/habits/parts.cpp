#include "learning/levels/habits/parts.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/goals/airways.h"
#include "learning/playtest/goals/legs.h"
#include "learning/playtest/survey/perils.h"

namespace understudy::levels {
namespace {

/// Of the cells of the levels that have it.
constexpr double leastCarpetShare = 0.15;

struct Census {
    double cells = 0;
    double pieces = 0;
    /// The pieces that have one of their own kind beside them.
    double joined = 0;
};

std::vector<Census> censusOf(std::span<const Shared<Board>> levels, std::size_t kinds) {
    std::vector<Census> census(kinds);
    for (const Shared<Board>& board : levels) {
        std::vector<bool> isThere(kinds);
        forEachCell(board->area(), [&](Cell cell) {
            for (const Piece piece : board->at(cell).pieces) {
                const auto isAlike = [&](Cell way) {
                    return board->area().contains({cell + way, {}}) && board->at(cell + way).has(piece.kind);
                };
                Census& count = census[numberOf(piece.kind)];
                count.pieces += 1;
                count.joined += anyOf(fourWays, isAlike) ? 1 : 0;
                count.cells += isThere[numberOf(piece.kind)] ? 0 : static_cast<double>(board->size.cells());
                isThere[numberOf(piece.kind)] = true;
            }
        });
    }
    return census;
}

bool isSpokenOf(KindId kind, const Rulebook& rules) {
    const auto names = [&](Group group) {
        return group.scope != Group::Scope::Anything && rules.covers(group, kind);
    };
    return anyOf(rules.game().rules, [&](const Rule& rule) {
        const auto tests = [&](const Case& branch) {
            return anyOf(branch.condition, [&](const Test& test) { return names(test.group); });
        };
        return acts(rule) &&
               (names(rule.trigger.subject) || names(rule.trigger.other) || anyOf(rule.cases, tests) ||
                anyAction(rule, [&](const Action& action) { return names(action.role.group); }));
    });
}

} // namespace

Parts::Parts(const Rulebook& rules, std::span<const Shared<Board>> levels)
    : parts_(rules.game().kinds.size()) {
    for (const KindId kind : bots::Repertoire(rules).players)
        parts_[numberOf(kind)].isPlayer = true;
    readMeetings(rules);
    readGoals(rules, levels.front());
    readLevels(rules, levels);
}

void Parts::readMeetings(const Rulebook& rules) {
    const bots::Perils perils(rules);
    const auto hasPlayer = [&](Group group) {
        return anyOf(bots::kindsOf(group, rules), [&](KindId kind) { return (*this)[kind].isPlayer; });
    };
    for (const Rule& rule : rules.game().rules) {
        const Trigger& trigger = rule.trigger;
        if (!isContact(trigger.cause) || !acts(rule) ||
            hasPlayer(trigger.subject) == hasPlayer(trigger.other))
            continue;
        for (const KindId kind :
             bots::kindsOf(hasPlayer(trigger.subject) ? trigger.other : trigger.subject, rules)) {
            Part& part = parts_[numberOf(kind)];
            part.harms = part.harms || perils.canHarm(rule.id);
            part.isPrize = !part.harms && !rules.kind(kind).solid;
            part.isCarpet = part.isCarpet || anyAction(rule, [&](const Action& action) {
                                return action.verb->aspect == Aspect::Removal &&
                                       rules.covers(groupOf(action.role, trigger), kind);
                            });
        }
    }
}

void Parts::readGoals(const Rulebook& rules, const Shared<Board>& level) {
    const bots::Challenge challenge(rules, level);
    for (const bots::Victory& victory : bots::victoriesOf(rules))
        for (const bots::Leg& leg : bots::legsTo(victory, challenge))
            for (const auto* kinds : {&leg.targets, &leg.movers})
                for (const KindId kind : *kinds)
                    parts_[numberOf(kind)].isGoal = !(*this)[kind].isPlayer;
}

void Parts::readLevels(const Rulebook& rules, std::span<const Shared<Board>> levels) {
    const std::vector<Census> census = censusOf(levels, parts_.size());
    for (const KindId id : rules.game().liveKinds()) {
        const Kind& kind = rules.kind(id);
        const Census& count = census[numberOf(id)];
        Part& part = parts_[numberOf(id)];
        part.moves = part.isPlayer || bots::canTravel(id, rules);
        const bool isPlentiful = count.pieces > leastCarpetShare * count.cells;
        const bool isSpread = count.joined > count.pieces / 2;
        const bool isPickedUp = part.isCarpet;
        part.isCarpet = isPickedUp && isPlentiful && !part.moves && kind.size == Size{};
        const bool isLand = kind.solid || isPlentiful || (isSpread && !part.isGoal && !isPickedUp);
        part.isThing = part.moves || kind.size != Size{} || !isLand;
        part.isDecoration = !kind.solid && !part.moves && !isSpokenOf(id, rules);
    }
}

} // namespace understudy::levels
