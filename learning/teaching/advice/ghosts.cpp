#include "learning/teaching/advice/ghosts.h"

#include "core/actions/perform.h"
#include "core/engine/shapes.h"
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

Fixed cellsIn(const Tour& tour) {
    std::int64_t cells = 0;
    for (const Point leg : tour.curve ? tour.curve->legs : std::vector<Point>())
        cells += lengthOf(leg);
    return static_cast<Fixed>(std::min<std::int64_t>(cells, fixedOf(limits::dragCells)));
}

/// A ghost, while it is being traced.
class Haunt {
public:
    Haunt(const Object& object, const Rulebook& rules)
        : ghost_{object.id, object.kind, object.size, {object.cell()}, {}, object.thing()},
          hops_(trailLength(object.drive)) {
        if (!isOffGrid(object, rules))
            return;
        ghost_.line = {spotOf(object.position)};
        const Flight flight = object.drive.flight ? *object.drive.flight : Flight{};
        held_ = flight.controls;
        cellsLeft_ = cellsIn(flight.errand) + cellsIn(flight.route);
        if (!flight.route.curve)
            cellsLeft_ += fixedOf(shortestTrail - 1);
        isThrown_ = rules.kind(object.kind).falls() && flight.velocity.y < 0;
    }

    const Ghost& ghost() const { return ghost_; }

    /// Does for a moment what the key that was shown does while it is held.
    void holdKeys(World& world, int ticks) const {
        constexpr int heldTicks = ticksPerSecond / 2;
        if (ticks >= heldTicks || held_ == Controls{})
            return;
        if (Object* object =
                findIf(world.awake, [&](const Object& each) { return each.id == ghost_.object; }))
            object->drive.flight.edit().controls = held_;
    }

    /// Notes where it has got to, and says whether there may be more to see.
    bool follow(const World& world) {
        const std::optional<Object> object = world.find(ghost_.last);
        if (!object || (ghost_.line.empty() ? ghost_.trail.size() >= hops_ : isOver()))
            return false;
        if (object->cell() != ghost_.trail.back())
            ghost_.trail.push_back(object->cell());
        if (!ghost_.line.empty())
            glideTo(*object);
        ghost_.last = object->thing();
        return true;
    }

private:
    bool isOver() const {
        constexpr int patience = 10;
        return stillTicks_ > patience || (cellsLeft_ <= 0 && !isThrown_);
    }

    void glideTo(const Object& object) {
        const Fixed cells = lengthOf(object.position - ghost_.last.position);
        stillTicks_ = cells > 0 || object.bearing() != ghost_.last.bearing() ? 0 : stillTicks_ + 1;
        cellsLeft_ -= std::min(cells, cellsLeft_);
        if (cells > 0)
            ghost_.line.push_back(spotOf(object.position));
        // A jump is shown until it lands, and no further.
        if (isThrown_ && (!object.drive.flight || object.drive.flight->airTicks == 0)) {
            isThrown_ = false;
            cellsLeft_ = 0;
        }
    }

    Ghost ghost_;
    std::size_t hops_;
    // The rest is for what is off the grid.
    Controls held_;
    Fixed cellsLeft_ = 0;
    int stillTicks_ = 0;
    bool isThrown_ = false;
};

} // namespace

Event asItsRuleSees(const Event& event, const Scene& scene) {
    return scene.rules().match(event).swapped ? swapped(event, scene) : event;
}

bool playOut(const Outcome& outcome, const Event& event, Scene& scene, std::vector<Thing>& moved) {
    // No key is down in a ghost's world, which would cut every jump short.
    scene.makeJumpsWhole();
    Performance performance{scene, event};
    for (const Action& action : outcome) {
        perform(action, performance);
        if (action.verb->movesIt() || action.verb->aspect == Aspect::Passage)
            std::ranges::copy(actorsOf(action.role, performance), std::back_inserter(moved));
    }
    return performance.passes;
}

std::vector<Ghost> ghostsOf(World world, const std::vector<Thing>& moved, const Rulebook& rules) {
    std::vector<Haunt> haunts;
    const auto isGhost = [&](ObjectId id) {
        return anyOf(haunts, [&](const Haunt& haunt) { return haunt.ghost().object == id; });
    };
    for (const Thing& thing : moved) {
        if (haunts.size() >= mostGhosts)
            break;
        if (const std::optional<Object> object = thing.exists() ? world.find(thing.id) : std::nullopt;
            object && !isGhost(thing.id))
            haunts.emplace_back(*object, rules);
    }
    // The level has started, no key is down, and only the ghosts move.
    world.tick = std::max<std::int64_t>(world.tick, 1);
    world.keys = {};
    for (Object& object : world.awake)
        if (!isGhost(object.id))
            object.drive.stop();

    // Rules that breed things would make each tick slower than the last.
    const auto population = [&] { return world.awake.size() + world.resting.count(); };
    const std::size_t mostThings = (2 * population()) + mostGhosts;
    bool growing = !haunts.empty();
    for (int ticks = 0; growing && ticks < mostGhostTicks && population() <= mostThings; ++ticks) {
        for (const Haunt& haunt : haunts)
            haunt.holdKeys(world, ticks);
        TickResult result = tick(std::move(world), rules, {}, {.list = false});
        world = std::move(result.world);
        growing = false;
        for (Haunt& haunt : haunts)
            if (result.runaway == RuleId::None && haunt.follow(world))
                growing = world.standing == Standing::Playing;
    }
    std::vector<Ghost> ghosts;
    std::ranges::transform(haunts, std::back_inserter(ghosts), &Haunt::ghost);
    return ghosts;
}

} // namespace understudy
