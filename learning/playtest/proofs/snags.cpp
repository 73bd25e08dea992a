#include "learning/playtest/proofs/snags.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/proofs/quota.h"

namespace understudy::bots::proofs {
namespace {

const Game& gameOf(const Prospects& prospects) { return prospects.challenge().rules().game(); }

Sentence nameOf(Group group, const Prospects& prospects) {
    if (group == Group::anything())
        return "other thing";
    const std::vector<KindId> members = gameOf(prospects).membersOf(group);
    return {gameOf(prospects).nameOf(group), members.empty() ? std::nullopt : std::optional(members.front())};
}

Sentence pointAt(const Thing& thing, const Prospects& prospects) {
    return Sentence::fill("the {0} in row {1}, column {2}",
                          {nameOf(Group::of(thing.kind), prospects), std::to_string(thing.cell().y + 1),
                           std::to_string(thing.cell().x + 1)});
}

Snag missing(Group group, const Prospects& prospects) {
    if (group == Group{} || !prospects.clansOf(group).empty())
        return std::nullopt;
    return Sentence::fill("there is no {0} here and nothing can make one", {nameOf(group, prospects)});
}

Snag keptApart(Group a, Group b, bool besideWillDo, const Prospects& prospects) {
    const Zone cells = prospects.cellsOf(a);
    if (prospects.cellsOf(b).overlaps(besideWillDo ? cells.grown() : cells))
        return std::nullopt;
    return Sentence::fill("the {0} and the {1} can never get to each other",
                          {nameOf(a, prospects), nameOf(b, prospects)});
}

Snag staying(Group group, const Prospects& prospects) {
    for (const Clan* clan : prospects.clansOf(group))
        for (const Thing& thing : clan->things)
            if (group != Group::anything() && prospects.challenge().rules().covers(group, thing.kind) &&
                !clan->mayGo(thing))
                return Sentence::fill("nothing can ever take away {0}", {pointAt(thing, prospects)});
    return std::nullopt;
}

/// `least` and `most` are the counts that would do.
Snag outOfBounds(CounterId counter, std::int64_t least, std::int64_t most, const Prospects& prospects) {
    const Bounds& bounds = prospects.boundsOf(counter);
    const Sentence name(gameOf(prospects).counter(counter).name);
    if (bounds.most < least)
        return Sentence::fill("the count of {0} can never be more than {1}",
                              {name, std::to_string(bounds.most)});
    if (bounds.least > most)
        return Sentence::fill("the count of {0} can never be less than {1}",
                              {name, std::to_string(bounds.least)});
    return std::nullopt;
}

Snag neverCounted(const Trigger& trigger, const Prospects& prospects) {
    const Counter& counter = gameOf(prospects).counter(trigger.counter);
    const Bounds& bounds = prospects.boundsOf(trigger.counter);
    const bool isOwn = trigger.subject != Group{};
    const bool upward = trigger.value > counter.start;
    const bool mayMove = upward ? bounds.mayRise : bounds.mayFall;
    if (isOwn ? !bounds.ownMayChange : !mayMove)
        return Sentence::fill("nothing here can bring the count of {0} to {1}",
                              {counter.name, std::to_string(trigger.value)});
    if (isOwn)
        return std::nullopt;
    return outOfBounds(trigger.counter, upward ? trigger.value : bounds.least,
                       upward ? bounds.most : trigger.value, prospects);
}

Snag neverCovered(const Rule& rule, const Prospects& prospects) {
    const Trigger& trigger = rule.trigger;
    const Sentence cover = nameOf(trigger.other, prospects);
    if (!answersOnlyItsOwn(rule, prospects))
        return std::nullopt;
    const Zone cells = prospects.cellsOf(trigger.other);
    for (const Thing& fixture : fixturesOf(trigger, prospects))
        if (!cells.overlaps(fixture.area()))
            return Sentence::fill("no {0} can ever get to {1}", {cover, pointAt(fixture, prospects)});
    const std::optional<Quota> quota = quotaOf(rule, prospects);
    if (!quota)
        return std::nullopt;
    const std::size_t count = quota->countIn(prospects.challenge().start());
    if (count >= quota->needed)
        return std::nullopt;
    return Sentence::fill(
        "that needs {0} in the right places, and {1} can still get there",
        {std::to_string(quota->needed), count == 0 ? "none" : "only " + std::to_string(count)});
}

Snag neverCounts(const Test& test, const Prospects& prospects) {
    const Bounds& bounds = prospects.boundsOf(test.counter);
    if (test.about.who != Role::Who::Game || (test.negated && test.exactly))
        return std::nullopt;
    if (test.negated)
        return outOfBounds(test.counter, bounds.least, std::int64_t{test.value} - 1, prospects);
    return outOfBounds(test.counter, test.value, test.exactly ? test.value : bounds.most, prospects);
}

Snag neverHolds(const Test& test, const Trigger& trigger, const Prospects& prospects) {
    if (test.of == Test::Of::Counter)
        return neverCounts(test, prospects);
    if (test.of == Test::Of::Left) {
        const bool wantsNone =
            test.negated ? !test.exactly && test.value == 1 : test.exactly && test.value == 0;
        if (wantsNone)
            return staying(test.group, prospects);
        return !test.negated && test.value > 0 ? missing(test.group, prospects) : std::nullopt;
    }
    if (test.of != Test::Of::Beside || test.negated)
        return std::nullopt;
    if (Snag snag = missing(test.group, prospects))
        return snag;
    const Group who = groupOf(test.about, trigger);
    return test.cell.isZero() && who != Group{} ? keptApart(who, test.group, false, prospects) : std::nullopt;
}

bool isWin(const Action& action) { return action.verb == &verbs::win; }

} // namespace

Snag snagOf(const Rule& rule, const Prospects& prospects) {
    const Trigger& trigger = rule.trigger;
    for (const Group group : {trigger.subject, trigger.other})
        if (Snag snag = missing(group, prospects))
            return snag;
    if (hasOther(trigger.cause))
        if (Snag snag = keptApart(trigger.subject, trigger.other, trigger.cause == Cause::Blocked, prospects))
            return snag;
    switch (trigger.cause) {
    case Cause::Edge:
        if (prospects.cellsOf(trigger.subject).reachesEdge())
            return std::nullopt;
        return Sentence::fill("the {0} can never get to the edge", {nameOf(trigger.subject, prospects)});
    case Cause::Gone:
        return staying(trigger.subject, prospects);
    case Cause::Counter:
        return neverCounted(trigger, prospects);
    case Cause::Covered:
        return neverCovered(rule, prospects);
    default:
        return std::nullopt;
    }
}

Snag snagOf(const Condition& condition, const Trigger& trigger, const Prospects& prospects) {
    for (const Test& test : condition)
        if (Snag snag = neverHolds(test, trigger, prospects))
            return snag;
    return std::nullopt;
}

bool hasWin(const Rule& rule) { return anyAction(rule, isWin); }

Snag snagOfWin(const Rule& rule, const Prospects& prospects) {
    Snag snag = snagOf(rule, prospects);
    if (snag)
        return snag;
    for (const Case& branch : rule.cases)
        if (anyOf(branch.outcomes, [](const Outcome& outcome) { return anyOf(outcome, isWin); })) {
            snag = snagOf(branch.condition, rule.trigger, prospects);
            if (!snag)
                break;
        }
    return snag;
}

std::vector<const Rule*> hopesIn(const Prospects& prospects) {
    std::vector<const Rule*> hopes;
    for (const Rule& rule : gameOf(prospects).rules)
        if (hasWin(rule) && !snagOfWin(rule, prospects))
            hopes.push_back(&rule);
    return hopes;
}

} // namespace understudy::bots::proofs
