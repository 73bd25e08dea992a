#include "core/engine/timers.h"

#include "core/engine/consequences.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool goesOff(const Trigger& timer, std::int64_t before, std::int64_t after) {
    const std::int64_t period = std::int64_t{timer.value} * agePerTick;
    return timer.once ? before < period && after >= period : before / period != after / period;
}

Event eventOf(const Rule& rule, const Thing& owner) {
    return {.cause = Cause::Timer,
            .mover = owner,
            .value = rule.trigger.value,
            .once = rule.trigger.once,
            .clock = rule.id};
}

void wakeAgeing(Scene& scene) {
    FewThings sleepers;
    for (const KindId kind : scene.rules().ageingKinds())
        scene.world().resting.anyOfKind(kind, [&](const Thing& thing) {
            sleepers.push_back(thing);
            return false;
        });
    for (const Thing& thing : sleepers)
        scene.wake(thing);
}

} // namespace

void raiseTimers(Referee& referee) {
    Scene& scene = referee.scene();
    const Rulebook& rules = scene.rules();
    const std::vector<const Rule*>& timers = rules.all(Cause::Timer);
    wakeAgeing(scene);

    std::vector<Event> due;
    for (Object& object : scene.world().awake) {
        if (!object.exists() || object.dormant || !rules.traits(object.kind).ages)
            continue;
        const int before = object.drive.age;
        object.drive.age =
            std::min(oldestAge, before + scene.world().tempoOf(object.kind, object.drive.pace));
        for (const Rule* rule : timers)
            if (rules.covers(rule->trigger.subject, object.kind) &&
                goesOff(rule->trigger, before, object.drive.age))
                due.push_back(eventOf(*rule, object.thing()));
    }
    if (due.size() > 1)
        std::stable_sort(due.begin(), due.end(),
                         [](const Event& a, const Event& b) { return comesBefore(a.mover, b.mover); });
    const std::int64_t levelAge = scene.world().tick * agePerTick;
    for (const Rule* rule : timers)
        if (rule->trigger.subject == Group{} && goesOff(rule->trigger, levelAge, levelAge + agePerTick))
            due.push_back(eventOf(*rule, {}));

    for (const Event& event : due) {
        const Thing* owner = scene.find(event.mover);
        if (!event.mover.exists() || (owner != nullptr && owner->kind == event.mover.kind))
            referee.raise(event, Asks::No);
        followUp(referee);
    }
}

} // namespace understudy
