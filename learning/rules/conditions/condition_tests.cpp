#include "learning/rules/conditions/condition_tests.h"

#include "core/actions/conditions.h"
#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

namespace test_cost {
/// Coming down on something, or up under it, is what a body's meetings are most often about.
constexpr int aboveOrBelow = 40;
constexpr int grounded = 45;
constexpr int catching = 50;
constexpr int neighbours = 60;
constexpr int spent = 50;
constexpr int kind = 70;
constexpr int hoard = 80;
constexpr int side = 100;
constexpr int standsOn = 120;
constexpr int score = 130;
constexpr int facing = 140;
constexpr int solid = 150;
constexpr int noneLeft = 150;
constexpr int supply = 160;
constexpr int beside = 170;
constexpr int left = 190;
constexpr int line = 195;
/// A pattern is about what is round a thing, so the rest cost this much more there.
constexpr int notLocal = 120;
constexpr int diagonal = 120;
constexpr int exactly = 120;
constexpr int oddNumber = 60;
constexpr int passerBy = 60;
constexpr int sidework = 60;
constexpr int aboutOther = 20;
constexpr int slight = 5;
} // namespace test_cost

template <typename Visit> void forEachReading(std::span<const Example> examples, Visit visit) {
    for (const Example& example : examples)
        for (const Readings& readings : example.parts)
            visit(readings.front());
}

/// Those that take part in the event or, with none, those that the rule or the keys act on.
std::vector<Role> subjectsOf(const Trigger& trigger, std::span<const Example> examples,
                             const Rulebook& rules) {
    std::vector<Role> roles;
    if ((trigger.subject != Group{} && trigger.cause != Cause::Gone) || trigger.cause == Cause::Pattern)
        roles.push_back({Role::Who::Mover});
    if (hasOther(trigger.cause))
        roles.push_back({Role::Who::Other});
    if (!roles.empty())
        return roles;
    forEachReading(examples, [&](const Action& action) {
        const Group group = action.role.who == Role::Who::All ? action.role.group : action.role.anchor;
        if (group != Group{})
            addOnce(roles, Role{Role::Who::All, group});
    });
    for (const KindId kind : rules.game().liveKinds())
        if (rules.traits(kind).steered)
            addOnce(roles, Role{Role::Who::All, Group::of(kind)});
    return roles;
}

void addKindAndKin(std::vector<Group>& groups, KindId kind, const Game& game) {
    addOnce(groups, game.kinOf(kind));
    addOnce(groups, Group::of(kind));
}

bool hasWeight(Group group, const Game& game) {
    return group.scope != Group::Scope::Anything &&
           anyOf(game.membersOf(group), [&](KindId kind) { return game.kind(kind).falls(); });
}

void addCellTests(std::vector<Test>& tests, const Role& about, const std::vector<Group>& around,
                  bool mayTurn) {
    const auto addAt = [&](Cell cell, bool turns) {
        if (!cell.isZero())
            tests.push_back({.of = Test::Of::Solid, .about = about, .cell = cell, .turns = turns});
        for (const Group group : around)
            tests.push_back(
                {.of = Test::Of::Beside, .about = about, .cell = cell, .turns = turns, .group = group});
    };
    addAt({}, false);
    for (const Cell way : eightWays)
        addAt(way, false);
    if (mayTurn)
        for (const Cell way : fourWays)
            addAt(way, true);
}

void addTestsAbout(std::vector<Test>& tests, const Role& about, const Trigger& trigger,
                   std::span<const Example> examples, const Rulebook& rules) {
    const Game& game = rules.game();
    std::vector<Group> kinds;
    std::vector<Group> around;
    for (const Example& example : examples) {
        World world = example.world;
        const std::optional<Thing> thing = thingFor(about, {example.event, Scene(world, rules)});
        if (!thing)
            continue;
        if (thing->exists())
            addKindAndKin(kinds, thing->kind, game);
        for (const Thing& near : world.thingsIn(thing->area().grown(1)))
            if (near.id != thing->id)
                addKindAndKin(around, near.kind, game);
    }
    const bool isPattern = trigger.cause == Cause::Pattern;
    if (isPattern)
        for (const Group group : around)
            for (const bool sidesOnly : {false, true})
                tests.push_back(
                    {.of = Test::Of::Neighbours, .about = about, .group = group, .sidesOnly = sidesOnly});
    around.push_back(Group::anything());
    addCellTests(tests, about, around, !isPattern);
    for (const Group group : kinds)
        tests.push_back({.of = Test::Of::Kind, .about = about, .group = group});
    if (anyOf(kinds, [&](Group group) { return hasWeight(group, game); }))
        tests.push_back({.of = Test::Of::Grounded, .about = about});
    for (const Cell way : fourWays)
        tests.push_back({.of = Test::Of::Facing, .about = about, .cell = way});
    tests.push_back({.of = Test::Of::Row, .about = about});
    tests.push_back({.of = Test::Of::Column, .about = about});
    for (CounterId counter{}; numberOf(counter) < game.counters.size() && !kinds.empty();
         counter = idAfter(counter))
        tests.push_back({.of = Test::Of::Counter, .about = about, .counter = counter});
}

int counterCost(const Test& test, std::span<const Example> examples, const Game& game) {
    bool isPrice = false;
    forEachReading(examples, [&](const Action& action) {
        isPrice = isPrice || (action.verb == &verbs::add &&
                              action.values == std::vector<Value>{test.counter, -test.value});
    });
    if (isPrice)
        return test_cost::spent;
    // Lives and time run down whatever the player does, but what is gathered is gathered for a reason.
    if (game.counter(test.counter).start > 0)
        return test.value == 1 ? test_cost::hoard : test_cost::supply;
    return test.counter == CounterId::Score ? test_cost::score : test_cost::hoard;
}

int cellCost(const Test& test) {
    const int other = test.about.who == Role::Who::Other ? test_cost::aboutOther : 0;
    const int vague =
        test.group.scope == Group::Scope::Kind || test.of == Test::Of::Solid ? 0 : test_cost::slight;
    if (test.cell.isZero())
        return test_cost::standsOn + other + vague;
    const int cost = (test.of == Test::Of::Solid ? test_cost::solid : test_cost::beside) + vague;
    // What lies beyond the thing that was met matters as often as what is beside the mover.
    if (test.turns)
        return test.cell == Cell{1, 0} ? cost - test_cost::slight : cost + other + test_cost::diagonal;
    return cost + other + (test.cell.isDiagonal() ? test_cost::diagonal : 0) -
           (test.cell.y > 0 ? test_cost::aboutOther : 0);
}

/// A rule that acts on a cell to one side, as digging does, is likely to depend on the cells round about.
int sideworkCost(const Test& test, std::span<const Example> examples) {
    bool worksAside = false;
    forEachReading(examples, [&](const Action& action) {
        worksAside = worksAside || (action.role.who == Role::Who::Neighbour && !action.role.turns);
    });
    if (!worksAside || test.cell.isZero())
        return 0;
    return test.turns ? test_cost::sidework : -test_cost::sidework;
}

/// What turns into something has usually caught it from a neighbour.
int neighboursCost(const Test& test, std::span<const Example> examples, const Game& game) {
    bool spreads = false;
    forEachReading(examples, [&](const Action& action) {
        spreads = spreads || (action.verb == &verbs::become &&
                              game.kinOf(std::get<KindId>(action.values.front())) == test.group);
    });
    return (spreads ? test_cost::catching : test_cost::neighbours) + (test.sidesOnly ? test_cost::slight : 0);
}

int sideCost(const Test& test, const Trigger& trigger, const Game& game) {
    const bool isOfBodies = hasWeight(trigger.subject, game) || hasWeight(trigger.other, game);
    return (isOfBodies && test.cell.y != 0 ? test_cost::aboveOrBelow : test_cost::side) -
           (test.cell.y > 0 && !isOfBodies ? test_cost::slight : 0);
}

int plainCostOf(const Test& test, const Trigger& trigger, std::span<const Example> examples,
                const Game& game) {
    const int other = test.about.who == Role::Who::Other ? test_cost::aboutOther : 0;
    switch (test.of) {
    case Test::Of::SideHit:
        return sideCost(test, trigger, game);
    case Test::Of::Grounded:
        // In a meeting, the side that was hit says more.
        return (hasOther(trigger.cause) ? test_cost::standsOn : test_cost::grounded) + other;
    case Test::Of::Kind:
        return test_cost::kind;
    case Test::Of::Facing:
        return test_cost::facing + other;
    case Test::Of::Beside:
    case Test::Of::Solid:
        return cellCost(test) + sideworkCost(test, examples);
    case Test::Of::Neighbours:
        return neighboursCost(test, examples, game);
    case Test::Of::Counter:
        return counterCost(test, examples, game);
    case Test::Of::Left:
        return test.value == 1 ? test_cost::noneLeft : test_cost::left;
    default:
        return test_cost::line + other;
    }
}

/// People choose small or round numbers, and what moves about is often near by chance.
int oddnessOf(const Test& test, const Trigger& trigger, const Rulebook& rules) {
    constexpr int round = 5;
    if (test.of == Test::Of::Counter || test.of == Test::Of::Left)
        return test.value < 0 || (test.value > round && test.value % round != 0) ? test_cost::oddNumber : 0;
    const bool isPassing = test.of == Test::Of::Beside && test.group.scope == Group::Scope::Kind &&
                           trigger.cause != Cause::Pattern && rules.traits(test.group.kind()).mobile;
    return isPassing ? test_cost::passerBy : 0;
}

} // namespace

std::vector<Test> testsFor(const Trigger& trigger, std::span<const Example> examples, const Rulebook& rules) {
    const Game& game = rules.game();
    std::vector<Test> tests;
    if (isContact(trigger.cause) || trigger.cause == Cause::Edge)
        for (const Cell way : fourWays)
            tests.push_back({.of = Test::Of::SideHit, .cell = way});
    for (CounterId counter{}; numberOf(counter) < game.counters.size(); counter = idAfter(counter))
        tests.push_back({.of = Test::Of::Counter, .counter = counter});
    std::vector<Group> groups;
    for (const KindId kind : game.liveKinds())
        if (!game.kind(kind).backdrop)
            addKindAndKin(groups, kind, game);
    for (const Group group : groups)
        tests.push_back({.of = Test::Of::Left, .group = group});
    for (const Role& about : subjectsOf(trigger, examples, rules))
        addTestsAbout(tests, about, trigger, examples, rules);
    return tests;
}

int costOf(const Test& test, const Trigger& trigger, std::span<const Example> examples,
           const Rulebook& rules) {
    const bool isTopRowOrNoneLeft =
        (test.of == Test::Of::Row || test.of == Test::Of::Left) && test.value == 1 && !test.exactly;
    const bool isLocal = !test.comparesNumber() && test.of != Test::Of::Facing;
    return plainCostOf(test, trigger, examples, rules.game()) + oddnessOf(test, trigger, rules) +
           (test.exactly ? test_cost::exactly : 0) +
           (trigger.cause == Cause::Pattern && !isLocal && !isTopRowOrNoneLeft ? test_cost::notLocal : 0);
}

} // namespace understudy
