#include "core/engine/covers.h"

#include "core/engine/consequences.h"
#include "core/model/lists.h"

namespace understudy {

std::optional<Event> coveredEvent(const Scene& scene, const Cover& cover) {
    std::optional<Event> event;
    for (const Thing& thing : scene.all(cover.first)) {
        Thing top;
        scene.forEachIn(thing.area(), [&](const Thing& other) {
            if (other.id != thing.id && scene.rules().covers(cover.second, other.kind) &&
                (!top.exists() || comesBefore(other, top)))
                top = other;
        });
        if (!top.exists())
            return std::nullopt;
        if (!event)
            event = {Cause::Covered, thing, top};
    }
    return event;
}

void raiseCovers(Referee& referee) {
    Scene& scene = referee.scene();
    for (const Rule* rule : scene.rules().all(Cause::Covered)) {
        if (!scene.isStirred() || referee.halted())
            return;
        const Cover cover{rule->trigger.subject, rule->trigger.other};
        const std::optional<Event> event = coveredEvent(scene, cover);
        if (!event) {
            std::erase(scene.world().covers, cover);
        } else if (!contains(scene.world().covers, cover)) {
            scene.world().covers.push_back(cover);
            referee.raise(*event, Asks::No);
            followUp(referee);
        }
    }
}

} // namespace understudy
