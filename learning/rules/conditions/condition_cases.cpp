#include "learning/rules/conditions/condition_cases.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/rules/body_sense.h"
#include "learning/rules/conditions/separation.h"

namespace understudy {
namespace {

/// For each "or".
constexpr int pieceCost = 150;
/// People say "if it has a key, it opens", and not "if it has none, nothing happens; otherwise it opens".
constexpr int quietFirstCost = 5;
/// Adding a test to a pattern's condition is likelier than putting that test in its place.
constexpr int refinementBonus = 120;

bool isQuiet(const Branch& branch) {
    return allOf(branch.outcomes, [](const Outcome& outcome) { return outcome.empty(); });
}

/// The cells that an outcome takes the mover through.
std::vector<Cell> cellsCrossedIn(const Outcome& outcome) {
    std::vector<Cell> cells;
    for (const Action& action : outcome) {
        if (action.role.who != Role::Who::Mover || action.verb->aspect != Aspect::Errand)
            continue;
        if (action.verb->suits != Verb::Suits::Anything)
            continue;
        const auto* path = std::get_if<Shared<Path>>(&action.values.front());
        for (const Cell hop : path ? **path : Path{std::get<Way>(action.values.front()).direction})
            cells.push_back((cells.empty() ? Cell{} : cells.back()) + hop);
    }
    std::erase(cells, Cell{});
    return cells;
}

/// One way to set a branch apart: any of these conditions.
struct Gate {
    std::vector<Separation> pieces;
    std::vector<Condition> runnersUp;
    int cost = 0;
};

class CaseMaker {
public:
    CaseMaker(const std::vector<Branch>& branches, const Subset& bystanders, const Survey& survey,
              const Rule& rule, const Rulebook& rules)
        : survey_(survey), rule_(rule), rules_(rules), isPattern_(rule.trigger.cause == Cause::Pattern),
          clues_(survey.clues()), soft_(bystanders) {
        for (const Branch& branch : branches) {
            hard_ |= branch.members;
            soft_ |= branch.watched;
            // Where no pattern is found nothing happens, so that needs no case.
            if (!isPattern_ || !isQuiet(branch))
                pending_.push_back(&branch);
        }
    }

    CaseList make();

private:
    Divide divideFor(const Branch& branch) const;
    Separation freeOfCost(const Condition& condition) const { return {condition, survey_.where(condition)}; }
    bool isTurnAtBrink(const Branch& branch) const;
    Condition roomToMove(const Branch& branch) const;
    std::vector<Condition> presentConditions(const Branch& branch) const;
    std::vector<Separation> candidatesFor(const Branch& branch, const std::vector<Clue>& clues,
                                          const Separation& given) const;
    Gate gateFor(const Branch& branch) const;
    void append(const Branch& branch, Gate gate);

    const Survey& survey_;
    const Rule& rule_;
    const Rulebook& rules_;
    bool isPattern_;
    std::vector<Clue> clues_;
    /// The examples and the other situations that no case has taken yet.
    Subset hard_;
    Subset soft_;
    std::vector<const Branch*> pending_;
    CaseList list_;
};

/// What any of the branches left would get right says nothing about the condition.
Divide CaseMaker::divideFor(const Branch& branch) const {
    Subset either = isPattern_ ? Subset() : ~Subset();
    for (const Branch* other : pending_)
        either &= other->suits | other->watched;
    // A branch that is there at all is there for something.
    const Subset own = branch.members & hard_;
    return {(own & ~either).any() ? own & ~either : own, hard_ & ~branch.suits,
            branch.watched & soft_ & ~either, soft_ & ~branch.watched};
}

bool CaseMaker::isTurnAtBrink(const Branch& branch) const {
    for (std::size_t index = 0; index < survey_.size(); ++index)
        if (const Situation& shown = survey_.situation(index);
            branch.members[index] && !walksAtBrink(shown.event.mover, shown.world, rules_))
            return false;
    return anyOf(branch.outcomes.front(), [](const Action& action) { return action.verb->movesIt(); });
}

/// A pattern that moves a thing goes without saying only where there is room. What gets about in other ways
/// too is stopped only by what is solid.
Condition CaseMaker::roomToMove(const Branch& branch) const {
    if (!isPattern_)
        return {};
    if (isTurnAtBrink(branch))
        return atBrink();
    const bool roams = anyOf(rules_.game().membersOf(rule_.trigger.subject), [&](KindId kind) {
        const Rule* start = rules_.forStart(kind);
        return rules_.traits(kind).steered || (start != nullptr && acts(*start));
    });
    Condition room;
    for (const Cell cell : cellsCrossedIn(branch.outcomes.front())) {
        const Test unblocked{
            .of = Test::Of::Solid, .negated = true, .about = {Role::Who::Mover}, .cell = cell};
        Test empty = unblocked;
        empty.of = Test::Of::Beside;
        empty.group = Group::anything();
        const auto fits = [&](const Test& test) { return (branch.members & ~survey_.where({test})).none(); };
        const bool wasUnblocked = anyOf(presentConditions(branch),
                                        [&](const Condition& held) { return contains(held, unblocked); });
        if (!roams && !wasUnblocked && fits(empty))
            addOnce(room, empty);
        else if (fits(unblocked))
            addOnce(room, unblocked);
    }
    return room;
}

/// With tuned numbers put back as they were learned.
std::vector<Condition> CaseMaker::presentConditions(const Branch& branch) const {
    std::vector<Condition> conditions;
    for (const Case& held : rule_.cases)
        if (held.outcomes == branch.outcomes && !held.condition.empty())
            for (Test& test : conditions.emplace_back(held.condition))
                if (const auto* tuning = findIf(
                        rule_.tunedTests, [&](const Tuning<Test>& each) { return each.chosen == test; }))
                    test = tuning->shown;
    return conditions;
}

std::vector<Separation> CaseMaker::candidatesFor(const Branch& branch, const std::vector<Clue>& clues,
                                                 const Separation& given) const {
    Divide divide = divideFor(branch);
    // Other things that had room to move were left alone because one was enough to show.
    if (!given.condition.empty() && (given.holds & divide.out).none())
        return {given};
    std::vector<Separation> found = separationsOf(clues, divide, given);
    // A pattern is refined: each showing adds to what is known.
    const std::vector<Condition> present = presentConditions(branch);
    if (isPattern_ && present.size() == 1) {
        Condition kept = given.condition;
        for (const Test& test : present.front())
            if (test.of != Test::Of::Neighbours && (divide.in & ~survey_.where({test})).none())
                addOnce(kept, test);
        if (kept != given.condition)
            std::ranges::copy(separationsOf(clues, divide, {kept, survey_.where(kept), -refinementBonus}),
                              std::back_inserter(found));
    }
    std::ranges::stable_sort(
        found, {}, [&](const Separation& each) { return each.cost + divide.frictionOf(each.holds); });
    return found;
}

Gate CaseMaker::gateFor(const Branch& branch) const {
    Divide divide = divideFor(branch);
    const Separation given = freeOfCost(roomToMove(branch));
    std::vector<Clue> clues = isPattern_ && given.condition.empty()
                                  ? survey_.neighbourClues(divide.in, divide.out | divide.ratherOut)
                                  : std::vector<Clue>();
    clues.insert(clues.end(), clues_.begin(), clues_.end());
    const std::vector<Separation> candidates = candidatesFor(branch, clues, given);

    Gate fresh{candidates.empty() ? piecewiseSeparationOf(clues, divide, given)
                                  : std::vector{candidates.front()}};
    Gate present;
    for (const Condition& condition : presentConditions(branch))
        present.pieces.push_back(freeOfCost(condition));
    for (Gate* gate : {&fresh, &present}) {
        Subset holds;
        for (const Separation& piece : gate->pieces) {
            gate->cost += piece.cost + (holds.any() && gate == &fresh ? pieceCost : 0);
            holds |= piece.holds;
        }
        // Getting an example wrong is worse than any condition.
        constexpr int mistakeCost = 100'000;
        gate->cost += divide.frictionOf(holds) +
                      (mistakeCost * static_cast<int>(((divide.in & ~holds) | (divide.out & holds)).count()));
    }
    Gate gate = present.cost <= fresh.cost && !present.pieces.empty() ? present : fresh;
    for (const Separation& candidate : candidates)
        if (gate.pieces.size() == 1 && candidate.condition != gate.pieces.front().condition &&
            !candidate.condition.empty())
            addOnce(gate.runnersUp, candidate.condition);
    return gate;
}

void CaseMaker::append(const Branch& branch, Gate gate) {
    list_.cost += gate.cost;
    for (Separation& piece : gate.pieces) {
        hard_ &= ~piece.holds;
        soft_ &= ~piece.holds;
        list_.cases.push_back({std::move(piece.condition), branch.outcomes});
        list_.runnersUp.push_back(gate.runnersUp);
    }
    hard_ &= ~branch.members;
    std::erase_if(pending_, [&](const Branch* other) { return (other->members & hard_).none(); });
}

CaseList CaseMaker::make() {
    while (pending_.size() > (isPattern_ ? 0U : 1U)) {
        // Patterns keep the order in which they were shown. Otherwise the newest, which is the exception,
        // wins a tie.
        const Branch* best = pending_.front();
        Gate bestGate = gateFor(*best);
        bestGate.cost += isQuiet(*best) ? quietFirstCost : 0;
        for (const Branch* branch : std::span(pending_).subspan(isPattern_ ? pending_.size() : 1)) {
            Gate gate = gateFor(*branch);
            gate.cost += isQuiet(*branch) ? quietFirstCost : 0;
            if (gate.cost <= bestGate.cost) {
                best = branch;
                bestGate = std::move(gate);
            }
        }
        append(*best, std::move(bestGate));
    }
    if (list_.cases.empty() || (!pending_.empty() && !isQuiet(*pending_.front()))) {
        list_.cases.push_back({{}, pending_.empty() ? std::vector<Outcome>(1) : pending_.front()->outcomes});
        list_.runnersUp.emplace_back();
    }
    return std::move(list_);
}

} // namespace

CaseList casesFor(const std::vector<Branch>& branches, const Subset& bystanders, const Survey& survey,
                  const Rule& rule, const Rulebook& rules) {
    return CaseMaker(branches, bystanders, survey, rule, rules).make();
}

} // namespace understudy
