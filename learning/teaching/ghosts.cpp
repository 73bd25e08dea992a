#include "learning/teaching/ghosts.h"

#include "core/actions/perform.h"
#include "core/engine/tick.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr int mostGhostTicks = 8 * ticksPerSecond;

/// Long enough to show the whole of a path, and a little of what comes after.
std::size_t trailLength(const Drive& drive) {
    std::size_t hops = shortestTrail + static_cast<std::size_t>(drive.stridesLeft);
    for (const Journey* journey : {&drive.errand, &drive.route})
        hops += journey->path ? journey->path->size() : 0;
    return hops;
}

} // namespace

Event asItsRuleSees(const Event& event, const Scene& scene) {
    return scene.rules().match(event).swapped ? swapped(event, scene) : event;
}

bool playOut(const Outcome& outcome, const Event& event, Scene& scene, std::vector<Thing>& moved) {
    Performance performance{scene, event};
    for (const Action& action : outcome) {
        perform(action, performance);
        if (action.verb->movesIt() || action.verb->aspect == Aspect::Passage)
            std::ranges::copy(actorsOf(action.role, performance), std::back_inserter(moved));
    }
    return performance.passes;
}

std::vector<Ghost> ghostsOf(World world, const std::vector<Thing>& moved, const Rulebook& rules) {
    std::vector<Ghost> ghosts;
    std::vector<std::size_t> lengths;
    for (const Thing& thing : moved) {
        if (ghosts.size() >= mostGhosts)
            break;
        const std::optional<Object> object = thing.exists() ? world.find(thing.id) : std::nullopt;
        if (!object || anyOf(ghosts, [&](const Ghost& ghost) { return ghost.object == thing.id; }))
            continue;
        ghosts.push_back({object->id, object->kind, object->size, {object->cell()}});
        lengths.push_back(trailLength(object->drive));
    }
    // The level has started, no key is down, and only the ghosts move.
    world.tick = std::max<std::int64_t>(world.tick, 1);
    world.keys = {};
    for (Object& object : world.awake)
        if (!anyOf(ghosts, [&](const Ghost& ghost) { return ghost.object == object.id; }))
            object.drive.stop();

    // Rules that breed things would make each tick slower than the last.
    const auto population = [&] { return world.awake.size() + world.resting.count(); };
    const std::size_t mostThings = (2 * population()) + mostGhosts;
    bool growing = !ghosts.empty();
    for (int ticks = 0; growing && ticks < mostGhostTicks && population() <= mostThings; ++ticks) {
        TickResult result = tick(std::move(world), rules, {}, {.list = false});
        world = std::move(result.world);
        growing = false;
        for (std::size_t index = 0; index < ghosts.size() && result.runaway == RuleId::None; ++index) {
            std::vector<Cell>& trail = ghosts[index].trail;
            const std::optional<Object> object =
                world.find(Thing{.id = ghosts[index].object, .position = Point::of(trail.back())});
            if (!object || trail.size() >= lengths[index])
                continue;
            if (object->cell() != trail.back())
                trail.push_back(object->cell());
            growing = world.standing == Standing::Playing;
        }
    }
    return ghosts;
}

} // namespace understudy
