// Each `lullOf...` mirrors one part of the tick, and gives the ticks that are sure to pass before that part
// has anything to do. Too few is safe, since the tick itself then finds out.
#include "core/engine/lull.h"

#include "core/actions/conditions.h"
#include "core/actions/verb.h"
#include "core/engine/keyboard.h"
#include "core/model/lists.h"

#include <limits>

namespace understudy {
namespace {

constexpr int forEver = std::numeric_limits<int>::max();

/// The ticks before the one in which a wait runs out.
int lullOfWait(int wait, int speed) {
    if (wait <= 0)
        return 0;
    return speed > 0 ? (wait - 1) / speed : forEver;
}

/// What is left of a wait after so many ticks.
int waitAfter(int ticks, int wait, int speed) {
    return static_cast<int>(std::max<std::int64_t>(0, wait - (std::int64_t{speed} * ticks)));
}

int lullOfHops(const Object& object, int speed, const Rulebook& rules) {
    const Drive& drive = object.drive;
    const Cell way = drive.nextHop();
    const bool looksRound = !drive.wish.isZero() || !drive.drift.isZero() ||
                            (!drive.hop.isZero() && rules.forPattern(object.kind) != nullptr);
    if (looksRound || (!way.isZero() && way != drive.refused))
        return lullOfWait(drive.hopWait, speed);
    if (drive.hasErrand() || drive.movesByItself())
        return lullOfWait(std::max(drive.hopWait, drive.retryWait), speed);
    return forEver;
}

int lullOfTimer(const Trigger& timer, std::int64_t age, int tempo) {
    const std::int64_t period = std::int64_t{timer.value} * agePerTick;
    if (timer.once && age >= period)
        return forEver;
    return lullOfWait(static_cast<int>(period - (age % period)), tempo);
}

bool isAgeing(const Object& object, const Rulebook& rules) {
    return rules.traits(object.kind).ages && !object.dormant;
}

int lullOfTimers(const World& world, const Rulebook& rules) {
    int ticks = forEver;
    for (const Rule* rule : rules.all(Cause::Timer)) {
        const Trigger& timer = rule->trigger;
        if (timer.subject == Group{}) {
            ticks = std::min(ticks, lullOfTimer(timer, world.tick * agePerTick, agePerTick));
            continue;
        }
        for (const KindId kind : rules.game().membersOf(timer.subject))
            if (world.resting.anyOfKind(kind, [](const Thing&) { return true; }))
                return 0;
        for (const Object& object : world.awake)
            if (isAgeing(object, rules) && rules.covers(timer.subject, object.kind))
                ticks = std::min(ticks, lullOfTimer(timer, object.drive.age,
                                                    world.tempoOf(object.kind, object.drive.pace)));
    }
    return ticks;
}

KindId pacingKindOf(const Rule& pattern, const Rulebook& rules) {
    const Group group = pattern.trigger.subject != Group{} ? pattern.trigger.subject : pattern.trigger.other;
    return group.scope == Group::Scope::Kind ? group.kind() : rules.game().membersOf(group).front();
}

int speedOfKind(KindId kind, const World& world, const Rulebook& rules) {
    return rules.kind(kind).milliCellsPerSecond * world.tempoOf(kind) / 100;
}

int lullOfPatterns(const World& world, const Rulebook& rules) {
    int ticks = forEver;
    for (const Rule* rule : rules.all(Cause::Pattern)) {
        const KindId kind = pacingKindOf(*rule, rules);
        ticks = std::min(ticks, lullOfWait(world.stateOf(kind).patternWait, speedOfKind(kind, world, rules)));
    }
    return ticks;
}

int lullOfHeldKey(Key key, const Scene& scene) {
    const Rule* rule = scene.rules().forPress(key);
    if (rule == nullptr || !anyAction(*rule, repeatsWhileHeld))
        return forEver;
    const Event event{.cause = Cause::Press, .key = key};
    const Case* branch = caseFor(*rule, {event, scene});
    if (branch == nullptr)
        return forEver;
    // Choosing among several draws on chance in every tick.
    if (branch->outcomes.size() > 1)
        return 0;
    int ticks = forEver;
    for (const Action& action : branch->outcomes.front()) {
        if (!repeatsWhileHeld(action))
            continue;
        for (const Thing& thing : scene.all(action.role.group)) {
            const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
            if (!slot)
                return 0;
            const Object& object = scene.world().awake[*slot];
            ticks = std::min(ticks, lullOfWait(std::max(object.drive.hopWait, object.drive.retryWait),
                                               scene.rules().speedOf(object, scene.world())));
        }
    }
    return ticks;
}

int lullOf(const Scene& scene, int most) {
    const World& world = scene.world();
    const Rulebook& rules = scene.rules();
    int ticks = std::min(most, lullOfPatterns(world, rules));
    for (const Object& object : world.awake)
        ticks = std::min(ticks, lullOfHops(object, rules.speedOf(object, world), rules));
    if (ticks > 0)
        ticks = std::min(ticks, lullOfTimers(world, rules));
    for (const Key key : world.keys.oldestFirst())
        if (ticks > 0)
            ticks = std::min(ticks, lullOfHeldKey(key, scene));
    return ticks;
}

void letTicksPass(int ticks, Object& object, const World& world, const Rulebook& rules) {
    Drive& drive = object.drive;
    const int speed = rules.speedOf(object, world);
    drive.hopWait = waitAfter(ticks, drive.hopWait, speed);
    drive.retryWait = waitAfter(ticks, drive.retryWait, speed);
    if (drive.retryWait == 0)
        drive.refused = {};
    if (isAgeing(object, rules))
        drive.age = static_cast<int>(std::min<std::int64_t>(
            oldestAge, drive.age + (std::int64_t{world.tempoOf(object.kind, drive.pace)} * ticks)));
}

void letPatternsWait(int ticks, World& world, const Rulebook& rules) {
    const std::vector<const Rule*>& patterns = rules.all(Cause::Pattern);
    for (auto rule = patterns.begin(); rule != patterns.end(); ++rule) {
        const KindId kind = pacingKindOf(**rule, rules);
        if (std::none_of(patterns.begin(), rule,
                         [&](const Rule* earlier) { return pacingKindOf(*earlier, rules) == kind; }))
            world.stateFor(kind).patternWait -= speedOfKind(kind, world, rules) * ticks;
    }
}

} // namespace

int passLull(World& world, const Rulebook& rules, int most) {
    if (world.tick == 0 || rules.hasOffGrid() || !rules.waitingKinds().empty())
        return 0;
    Scene scene(world, rules);
    const int ticks = scene.isOverBudget() ? 0 : lullOf(scene, most);
    if (ticks == 0)
        return 0;
    for (Object& object : world.awake)
        letTicksPass(ticks, object, world, rules);
    letPatternsWait(ticks, world, rules);
    scene.settle();
    world.tick += ticks;
    return ticks;
}

} // namespace understudy
