// Each `lullOf...` mirrors one part of the tick, and gives the ticks, up to `most`, that are sure to pass
// before that part has anything to do. Too few is safe, since the tick itself then finds out.
#include "core/engine/lull.h"

#include "core/actions/conditions.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// The ticks before the one in which a wait runs out.
int lullOfWait(int most, int wait, int speed) {
    if (wait <= 0)
        return 0;
    return wait > std::int64_t{most} * speed ? most : (wait - 1) / speed;
}

/// What is left of a wait after so many ticks.
int waitAfter(int ticks, int wait, int speed) {
    return static_cast<int>(std::max<std::int64_t>(0, wait - (std::int64_t{speed} * ticks)));
}

int lullOfHops(int most, const Object& object, const World& world, const Rulebook& rules) {
    const Drive& drive = object.drive;
    const Cell way = drive.nextHop();
    // Any of these is seen to as soon as the hop under way is over.
    if ((!way.isZero() && way != drive.refused) || !drive.wish.isZero() || !drive.drift.isZero() ||
        (!drive.hop.isZero() && rules.forPattern(object.kind) != nullptr))
        return lullOfWait(most, drive.hopWait, rules.speedOf(object, world));
    if (drive.hasErrand() || drive.movesByItself())
        return lullOfWait(most, std::max(drive.hopWait, drive.retryWait), rules.speedOf(object, world));
    return most;
}

int lullOfTimer(int most, const Trigger& timer, std::int64_t age, int tempo) {
    const std::int64_t period = std::int64_t{timer.value} * agePerTick;
    if (age < period)
        return lullOfWait(most, static_cast<int>(period - age), tempo);
    return timer.once ? most : lullOfWait(most, static_cast<int>(period - (age % period)), tempo);
}

bool isAgeing(const Object& object, const Rulebook& rules) {
    return rules.traits(object.kind).ages && !object.dormant;
}

int lullOfTimers(int most, const World& world, const Rulebook& rules) {
    for (const KindId kind : rules.ageingKinds())
        if (world.resting.anyOfKind(kind, [](const Thing&) { return true; }))
            return 0;
    const std::vector<const Rule*>& timers = rules.all(Cause::Timer);
    for (const Rule* rule : timers)
        if (rule->trigger.subject == Group{})
            most = lullOfTimer(most, rule->trigger, world.tick * agePerTick, agePerTick);
    for (const Object& object : world.awake) {
        if (!isAgeing(object, rules))
            continue;
        for (const Rule* rule : timers)
            if (rules.covers(rule->trigger.subject, object.kind))
                most = lullOfTimer(most, rule->trigger, object.drive.age,
                                   world.tempoOf(object.kind, object.drive.pace));
    }
    return most;
}

int lullOfSteps(int most, Group group, const Scene& scene) {
    scene.forEachOfGroup(group, [&](const Thing& thing) {
        const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
        const Object* object = slot ? &scene.world().awake[*slot] : nullptr;
        most = object ? lullOfWait(most, std::max(object->drive.hopWait, object->drive.retryWait),
                                   scene.rules().speedOf(*object, scene.world()))
                      : 0;
    });
    return most;
}

int lullOfHeldKey(int most, Key key, const Scene& scene) {
    const Rulebook::KeyTraits& traits = scene.rules().traits(key);
    int ticks = most;
    // Choosing among outcomes draws on chance in every tick, whether or not anything is ready.
    for (const Group group : traits.repeatsOn)
        ticks = traits.draws ? 0 : lullOfSteps(ticks, group, scene);
    if (ticks == most)
        return most;
    const Event event{.cause = Cause::Press, .key = key};
    return caseFor(*scene.rules().forPress(key), {event, scene}) ? ticks : most;
}

int lullOf(int most, const Scene& scene) {
    const World& world = scene.world();
    const Rulebook& rules = scene.rules();
    for (const KindId kind : rules.pacers())
        most = lullOfWait(most, world.stateOf(kind).patternWait, rules.speedOf(kind, world));
    for (const Object& object : world.awake)
        if (most > 0)
            most = lullOfHops(most, object, world, rules);
    if (most > 0 && !rules.all(Cause::Timer).empty())
        most = lullOfTimers(most, world, rules);
    for (const Key key : world.keys.oldestFirst())
        if (most > 0)
            most = lullOfHeldKey(most, key, scene);
    return most;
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

} // namespace

int passLull(World& world, const Rulebook& rules, int most) {
    if (world.tick == 0 || rules.hasOffGrid() || !rules.waitingKinds().empty())
        return 0;
    Scene scene(world, rules);
    const int ticks = scene.isOverBudget() ? 0 : lullOf(most, scene);
    if (ticks == 0)
        return 0;
    for (Object& object : world.awake)
        letTicksPass(ticks, object, world, rules);
    for (const KindId kind : rules.pacers())
        world.stateFor(kind).patternWait -= rules.speedOf(kind, world) * ticks;
    scene.settle();
    world.tick += ticks;
    return ticks;
}

} // namespace understudy
