#include "learning/rules/body_sense.h"

#include "core/actions/conditions.h"
#include "core/model/lists.h"
#include "learning/rules/tosses.h"

namespace understudy {
namespace {

bool isBodyAgainstScenery(const Event& event, const Rulebook& rules) {
    const bool isScenery = (event.cause == Cause::Edge && event.value != fallsOff) ||
                           (event.cause == Cause::Blocked && !rules.traits(event.other.kind).mobile &&
                            rules.kind(event.other.kind).motion == Motion::Grid);
    return isScenery && rules.kind(event.mover.kind).falls();
}

/// Whether each counter but the score is at 0 in both, or in neither.
bool haveSameSupplies(const World& a, const World& b) {
    for (std::size_t counter = 1; counter < std::min(a.counters.size(), b.counters.size()); ++counter)
        if ((a.counters[counter] == 0) != (b.counters[counter] == 0))
            return false;
    return true;
}

} // namespace

Condition atBrink() {
    const Role mover{Role::Who::Mover};
    return {{.of = Test::Of::Grounded, .about = mover},
            {.of = Test::Of::Solid, .negated = true, .about = mover, .cell = {1, 1}, .turns = true}};
}

bool walksAtBrink(const Thing& thing, const World& world, const Rulebook& rules) {
    const std::optional<Object> walker = thing.exists() ? world.find(thing) : std::nullopt;
    if (!walker || !rules.kind(thing.kind).falls() || walker->drive.heading.x == 0)
        return false;
    World copy = world;
    const Scene scene(copy, rules);
    const Event event{Cause::Pattern, walker->thing()};
    return allOf(atBrink(), [&](const Test& test) { return holds(test, {event, scene}); });
}

Condition unspokenConditionOf(const Outcome& outcome, std::span<const Example* const> examples,
                              const Rulebook& rules) {
    const auto allMeet = [&](auto isOnSide) {
        return allOf(examples, [&](const Example* example) {
            return isBodyAgainstScenery(example->event, rules) && isOnSide(example->event.side);
        });
    };
    const auto isOwn = [](const Action& action) {
        return action.role.who == Role::Who::Mover || action.verb->aspect == Aspect::Ending;
    };
    if (!outcome.empty() && !anyOf(outcome, isOwn) && allMeet([](Cell side) { return side.y < 0; }))
        return {{.of = Test::Of::SideHit, .cell = {0, -1}}};

    const auto throwsIt = [](const Action& action) {
        return action.role.who == Role::Who::Mover && isJump(action);
    };
    if (anyOf(outcome, throwsIt) && allMeet([](Cell side) { return side.y > 0; }))
        return {{.of = Test::Of::SideHit, .cell = {0, 1}}};

    // Bouncing off the floor makes no difference to a walk.
    const auto turnsIt = [](const Action& action) {
        return action.role.who == Role::Who::Mover && (action.verb == &verbs::go || isJump(action)) &&
               !contains(action.values, Value(Way{Way::From::Bounce}));
    };
    const auto walks = [](const Example* example) {
        const std::optional<Object> mover = example->world.find(example->event.mover);
        return mover && mover->drive.heading.x != 0;
    };
    if (anyOf(outcome, turnsIt) && allMeet([](Cell side) { return side.y == 0; }) && allOf(examples, walks))
        return {{.of = Test::Of::SideHit, .negated = true, .cell = {0, 1}}};
    return {};
}

bool isJumpRedrawn(const Example& older, const Example& newer) {
    bool jumps = false;
    const auto isAlike = [&](const Readings& a, const Readings& b) {
        const Action& first = a.front();
        const Action& second = b.front();
        if (first.verb != &verbs::jump || second.verb != &verbs::jump)
            return first == second;
        jumps = true;
        return first.role == second.role && footingOf(first) == footingOf(second);
    };
    return std::ranges::equal(older.parts, newer.parts, isAlike) && jumps &&
           older.event.side == newer.event.side && haveSameSupplies(older.world, newer.world);
}

} // namespace understudy
