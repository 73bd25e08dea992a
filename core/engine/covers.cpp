#include "core/engine/covers.h"

#include "core/engine/consequences.h"
#include "core/model/lists.h"

namespace understudy {

namespace {

/// The first of the group that is over the thing; it does not exist if none is.
Thing coverOver(const Thing& thing, Group group, const Scene& scene) {
    Thing top;
    scene.forEachIn(thing.area(), [&](const Thing& other) {
        if (other.id != thing.id && scene.rules().covers(group, other.kind) &&
            (!top.exists() || comesBefore(other, top)))
            top = other;
    });
    return top;
}

std::optional<Cell> anyUncovered(const Scene& scene, const Cover& cover) {
    std::optional<Cell> found;
    scene.anyOfGroup(cover.first, [&](const Thing& thing) {
        if (!coverOver(thing, cover.second, scene).exists())
            found = thing.cell();
        return found.has_value();
    });
    return found;
}

/// Whether one look at a cell is enough to tell that the cover does not hold.
bool isUncoveredAt(Cell cell, const Scene& scene, const Cover& cover) {
    const Rulebook& rules = scene.rules();
    bool needsCover = false;
    bool hasCover = false;
    scene.forEachIn({cell, {}}, [&](const Thing& thing) {
        needsCover = needsCover || (rules.covers(cover.first, thing.kind) && thing.size == Size{});
        hasCover = hasCover || rules.covers(cover.second, thing.kind);
    });
    return needsCover && !hasCover;
}

bool holdsNow(Scene& scene, const Cover& cover) {
    Cell& last = scene.world().lastUncovered;
    if (isUncoveredAt(last, scene, cover))
        return false;
    const std::optional<Cell> found = anyUncovered(scene, cover);
    last = found.value_or(last);
    return !found && scene.anyLeft(cover.first);
}

} // namespace

std::optional<Event> coveredEvent(const Scene& scene, const Cover& cover) {
    if (anyUncovered(scene, cover))
        return std::nullopt;
    const Thing first = scene.first(cover.first);
    if (!first.exists())
        return std::nullopt;
    return Event{Cause::Covered, first, coverOver(first, cover.second, scene)};
}

void raiseCovers(Referee& referee) {
    Scene& scene = referee.scene();
    for (const Rule* rule : scene.rules().all(Cause::Covered)) {
        if (!scene.isStirred() || referee.halted())
            return;
        const Cover cover{rule->trigger.subject, rule->trigger.other};
        std::vector<Cover>& held = scene.world().covers;
        if (!holdsNow(scene, cover)) {
            std::erase(held, cover);
        } else if (!contains(held, cover)) {
            held.push_back(cover);
            referee.raise(*coveredEvent(scene, cover), Asks::No);
            followUp(referee);
        }
    }
}

} // namespace understudy
