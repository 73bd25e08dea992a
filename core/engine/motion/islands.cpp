#include "core/engine/motion/islands.h"

#include "core/engine/consequences.h"
#include "core/engine/gravity.h"
#include "core/engine/motion/intent.h"
#include "core/model/lists.h"

#include <tuple>

namespace understudy {
namespace {

constexpr int ticksToRest = ticksPerSecond / 2;

/// More bodies than this round one must be inside each other.
constexpr std::size_t mostBeside = 8;
constexpr std::size_t workPerJam = 20;

void wakeBody(const Thing& thing, Scene& scene) { scene.wake(thing)->drive.flight.edit(); }

/// With room for a push from what is beside it, and for its corners to swing.
Fixed reachOf(const Object& body, const Scene& scene) {
    constexpr Fixed least = fixedOne / 8;
    constexpr int degreesPerRadian = 57;
    const Flight& flight = *body.drive.flight;
    const bool isDriven =
        body.drive.hasErrand() || body.drive.movesByItself() || !flight.controls.steer.isZero();
    const Fixed speed =
        std::min(lengthOf(flight.velocity) + (isDriven ? topSpeedOf(body, scene) : 0), topBodySpeed);
    const Fixed swing = std::min(fixedOne, std::abs(flight.spin) / (degreesPerRadian * ticksPerSecond));
    return least + (speed / ticksPerSecond) +
           (swing == 0 ? 0 : times(swing, lengthOf(hullOf(body, scene.rules()).half)));
}

/// However they are turned. It is far quicker than finding their gap.
bool areOutOfReach(const Thing& a, const Thing& b, Fixed reach) {
    const auto radiusOf = [](const Thing& thing) {
        return fixedOf(std::max(thing.size.width, thing.size.height)) * 3 / 4;
    };
    return lengthOf(a.centre() - b.centre()) > radiusOf(a) + radiusOf(b) + reach;
}

class Gatherer {
public:
    explicit Gatherer(Scene& scene) : scene_(scene) {}

    std::vector<Stride> run();

private:
    Object& at(Scene::Slot slot) { return scene_.world().awake[slot]; }
    std::size_t indexOf(Scene::Slot slot);
    std::size_t rootOf(std::size_t index);
    bool isJoined(const Thing& other, std::size_t index);
    void look(std::size_t index);
    void shareReach();

    Scene& scene_;
    std::vector<Stride> strides_;
    /// By slot.
    std::vector<std::optional<std::size_t>> indices_;
};

std::size_t Gatherer::indexOf(Scene::Slot slot) {
    indices_.resize(scene_.world().awake.size());
    if (const std::optional<std::size_t> known = indices_[slot])
        return *known;
    indices_[slot] = strides_.size();
    strides_.push_back({.slot = slot, .island = strides_.size()});
    return strides_.size() - 1;
}

std::size_t Gatherer::rootOf(std::size_t index) {
    while (strides_[index].island != index)
        index = strides_[index].island = strides_[strides_[index].island].island;
    return index;
}

bool Gatherer::isJoined(const Thing& other, std::size_t index) {
    const std::optional<Scene::Slot> slot = scene_.slotOf(other.id);
    const std::optional<std::size_t> known = slot && *slot < indices_.size() ? indices_[*slot] : std::nullopt;
    return known && rootOf(*known) == rootOf(index);
}

void Gatherer::look(std::size_t index) {
    const Rulebook& rules = scene_.rules();
    const Thing body = at(strides_[index].slot).thing();
    const Fixed reach = reachOf(at(strides_[index].slot), scene_);
    survey(strides_[index].around, at(strides_[index].slot), reach, scene_);
    const Hull hull = hullOf(body, rules);
    // Bodies piled in one place would each push on all the rest.
    const std::vector<Thing>& things = strides_[index].around.things;
    const auto crowd =
        static_cast<std::size_t>(std::count_if(things.begin(), things.end(), [&](const Thing& other) {
            return isBody(other, rules) &&
                   lengthOf(other.centre() - body.centre()) < hull.half.x + hull.half.y + hull.radius;
        }));
    strides_[index].isJammed = crowd > mostBeside;
    scene_.spend(crowd > mostBeside ? crowd * workPerJam : 0);
    // Waking one adds a stride, which may move the rest.
    for (std::size_t near = 0; near < strides_[index].around.things.size(); ++near) {
        const Thing other = strides_[index].around.things[near];
        if (!isBody(other, rules) || !collide(body, other, rules) || isJoined(other, index) ||
            areOutOfReach(body, other, reach) || gapOf(hull, hullOf(other, rules)).width > reach)
            continue;
        Object& woken = *scene_.wake(other);
        woken.drive.flight.edit();
        const std::size_t joined =
            rootOf(indexOf(static_cast<Scene::Slot>(&woken - scene_.world().awake.data())));
        strides_[joined].island = rootOf(index);
    }
}

/// Any of an island can be knocked as fast as the fastest of it, or of what pushes it, is going.
void Gatherer::shareReach() {
    std::vector<Fixed> reaches(strides_.size());
    for (std::size_t index = 0; index < strides_.size(); ++index) {
        const Surroundings& around = strides_[index].around;
        Fixed& reach = reaches[strides_[index].island = rootOf(index)];
        reach = std::max(reach, around.reach);
        for (const Fixture& fixture : around.fixtures)
            if (!fixture.move.isZero())
                reach = std::max(reach, around.reach + (2 * lengthOf(fixture.move)));
    }
    for (Stride& stride : strides_)
        if (reaches[stride.island] > stride.around.reach)
            survey(stride.around, at(stride.slot), reaches[stride.island], scene_);
}

std::vector<Stride> Gatherer::run() {
    std::vector<Scene::Slot> slots;
    for (Scene::Slot slot = 0; slot < scene_.world().awake.size(); ++slot)
        if (const Drive& drive = at(slot).drive; at(slot).exists() && isBody(at(slot), scene_.rules()) &&
                                                 (drive.flight || drive.hasErrand() || drive.movesByItself()))
            slots.push_back(slot);
    const auto birthOrder = [&](Scene::Slot slot) {
        return std::tuple(at(slot).home, at(slot).kind, at(slot).id);
    };
    sortBy(slots, birthOrder);
    strides_.reserve(slots.size());
    for (const Scene::Slot slot : slots) {
        formIntent(at(slot), scene_);
        tendJumps(at(slot), scene_);
        indexOf(slot);
    }
    for (std::size_t index = 0; index < strides_.size() && !scene_.isOverBudget(); ++index)
        look(index);
    if (scene_.isOverBudget())
        return {};
    shareReach();
    if (strides_.size() > slots.size())
        sortBy(strides_, [&](const Stride& stride) { return birthOrder(stride.slot); });
    return std::move(strides_);
}

bool liesStill(const Stride& stride, const Object& body, const Rulebook& rules) {
    constexpr Fixed creep = fixedOne / 512;
    const Flight& flight = *body.drive.flight;
    const Point move = stride.after.position - stride.before.position;
    const bool isHeld = !flight.brushes.empty() || !rules.kind(body.kind).falls();
    return isHeld && std::abs(move.x) < creep && std::abs(move.y) < creep &&
           std::abs(flight.spin) < fixedOf(4) && body.position == stride.after.position;
}

/// Waking would make news of what it lies on, so it stays awake where a rule would answer that.
bool maySleep(const Object& body, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    const Flight& flight = *body.drive.flight;
    const auto isAnswered = [&](const Brush& brush) {
        const int value = !brush.kind && brush.side.y > 0 && rules.kind(body.kind).falls() ? fallsOff : 0;
        const Rule* rule = rules
                               .match({.cause = brush.kind ? Cause::Blocked : Cause::Edge,
                                       .mover = body.thing(),
                                       .other = {.id = brush.kind ? body.id : ObjectId::None,
                                                 .kind = brush.kind.value_or(KindId{})},
                                       .value = value})
                               .rule;
        return rule != nullptr && acts(*rule);
    };
    return flight.stillTicks >= ticksToRest && !rules.traits(body.kind).steered && !body.drive.hasErrand() &&
           !body.drive.movesByItself() && flight.passing.empty() &&
           scene.world().area().contains(body.area()) && !anyOf(flight.brushes, isAnswered);
}

} // namespace

void wakeBodies(Scene& scene) {
    for (const KindId kind : scene.rules().game().liveKinds())
        if (scene.rules().kind(kind).motion == Motion::Physical)
            for (const Thing& thing : scene.world().thingsOf(kind))
                if (!thing.dormant && !thing.isPiece())
                    wakeBody(thing, scene);
}

void wakeDisturbed(Scene& scene) {
    // What made the upheaval may have been up to half a cell from its area.
    constexpr Fixed felt = fixedOne * 3 / 4;
    std::vector<Thing> disturbed;
    for (const Area area : scene.takeUpheavals())
        forEachNear(area.grown(1), scene, [&](const Thing& thing) {
            if (isBody(thing, scene.rules()) && !thing.dormant &&
                gapOf(Hull::of(area), hullOf(thing, scene.rules())).width < felt)
                disturbed.push_back(thing);
        });
    for (const Thing& thing : disturbed)
        wakeBody(thing, scene);
}

std::vector<Stride> gatherBodies(Scene& scene) {
    wakeDisturbed(scene);
    return Gatherer(scene).run();
}

void restBodies(Referee& referee, std::span<const Stride> strides) {
    Scene& scene = referee.scene();
    const auto bodyOf = [&](const Stride& stride) -> Object* {
        Object& body = scene.world().awake[stride.slot];
        return body.exists() && body.drive.flight && isBody(body, scene.rules()) ? &body : nullptr;
    };
    std::vector<Thing> rested;
    for (const Stride& stride : strides)
        if (Object* body = bodyOf(stride)) {
            Flight& flight = body->drive.flight.edit();
            flight.stillTicks =
                liesStill(stride, *body, scene.rules()) ? std::min(flight.stillTicks + 1, ticksToRest) : 0;
            flight.restless =
                flight.restless || lengthOf(stride.after.position - stride.before.position) > sinkage / 4;
            if (flight.stillTicks == ticksToRest && std::exchange(flight.restless, false))
                rested.push_back(body->thing());
        }
    std::sort(rested.begin(), rested.end(), comesBefore);
    for (const Thing& thing : rested)
        if (scene.find(thing) != nullptr)
            referee.raise({Cause::Rest, thing}, Asks::No);
    followUp(referee);

    std::vector<bool> isLively(strides.size());
    for (const Stride& stride : strides)
        if (const Object* body = bodyOf(stride);
            body == nullptr || contains(rested, stride.after) || !maySleep(*body, scene) ||
            anyOf(stride.around.fixtures, [](const Fixture& fixture) { return !fixture.move.isZero(); }))
            isLively[stride.island] = true;
    for (const Stride& stride : strides)
        if (!isLively[stride.island] && !referee.halted())
            bodyOf(stride)->drive.flight = {};
}

} // namespace understudy
