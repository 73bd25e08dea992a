#include "learning/playtest/puzzle/turns.h"

#include "core/actions/verb.h"
#include "core/engine/hash.h"
#include "core/model/lists.h"

namespace understudy::bots::puzzle {
namespace {

constexpr int mostPuzzleCells = 4096;
constexpr std::size_t mostPuzzleThings = 8192;

/// With the headings, since a thing that has only bounced has not come to rest.
std::uint64_t layoutOf(const World& world) {
    std::uint64_t sum = world.resting.layoutHash();
    for (const Object& object : world.awake) {
        sum += layoutHashOf(object);
        if (object.drive.movesByItself())
            sum += Hasher().add(object.cell()).add(object.drive.heading).result();
    }
    return sum;
}

bool leavesThingsAlone(const Action& action) {
    return action.verb->aspect == Aspect::Tally || action.verb->aspect >= Aspect::Sound;
}

/// A clock that only counts does not hurry anybody along.
bool stirsUnbidden(const Rule& rule) {
    if (rule.trigger.cause == Cause::Timer)
        return rule.trigger.subject != Group{} ||
               anyAction(rule, [](const Action& action) { return !leavesThingsAlone(action); });
    return rule.trigger.cause == Cause::Pattern && acts(rule);
}

bool loosens(const Action& action, const Trigger& trigger, KindId kind, const Rulebook& rules) {
    if (contains(action.values, Value(kind)))
        return true;
    return !leavesThingsAlone(action) && action.verb->aspect != Aspect::Arrival &&
           rules.covers(groupOf(action.role, trigger), kind);
}

} // namespace

bool anyHasOrders(const World& world) {
    return anyOf(world.awake, [](const Object& object) {
        return object.drive.hasErrand() || object.drive.movesByItself() || !object.drive.wish.isZero();
    });
}

int ticksOfWaiting(const World& world, const Rulebook& rules) {
    int ticks = 0;
    for (const Object& object : world.awake)
        if (const int speed = rules.speedOf(object, world); speed > 0)
            ticks =
                std::max(ticks, (std::max(object.drive.hopWait, object.drive.retryWait) + speed - 1) / speed);
    return ticks;
}

int playTurn(World& world, const Rulebook& rules, const Input& input, Onlooker* onlooker) {
    static const Input none;
    int ticks = 0;
    const auto play = [&](const Input& first, int count) {
        const Stretch stretch = fastForward(world, rules, first, count, onlooker);
        ticks += stretch.ticks;
        if (stretch.runaway != RuleId::None)
            world.standing = Standing::Lost;
    };
    play(input, 1);
    const int mostHops = 2 * (world.area().size.width + world.area().size.height);
    for (int hops = 0; world.standing == Standing::Playing && anyHasOrders(world); ++hops) {
        const std::uint64_t before = layoutOf(world);
        play(none, std::max(1, ticksOfWaiting(world, rules)));
        if (layoutOf(world) == before &&
            allOf(world.awake, [](const Object& object) { return object.drive.hopWait <= 0; }))
            return ticks;
        if (hops == mostHops && world.standing == Standing::Playing)
            world.standing = Standing::Lost;
    }
    play(none, ticksOfWaiting(world, rules));
    return ticks;
}

std::vector<KindId> looseKindsOf(const Rulebook& rules) {
    std::vector<KindId> kinds = rules.game().liveKinds();
    std::erase_if(kinds, [&](KindId kind) {
        return !anyOf(rules.game().rules, [&](const Rule& rule) {
            return anyAction(
                rule, [&](const Action& action) { return loosens(action, rule.trigger, kind, rules); });
        });
    });
    return kinds;
}

bool isTurnBased(const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    const Repertoire& repertoire = challenge.repertoire();
    World world = challenge.start();
    const auto roams = [](const Action& action) {
        return action.verb == &verbs::wander || action.verb == &verbs::patrol;
    };
    if (rules.hasOffGrid() || repertoire.points || repertoire.isEmpty() ||
        world.area().size.width * world.area().size.height > mostPuzzleCells ||
        world.resting.count() > mostPuzzleThings || anyOf(rules.game().rules, [&](const Rule& rule) {
            return stirsUnbidden(rule) || anyAction(rule, roams);
        }))
        return false;
    playTurn(world, rules, inputFor({}, KeySet::of(world)));
    return world.standing == Standing::Playing;
}

} // namespace understudy::bots::puzzle
