#include "core/engine/consequences.h"

#include "core/engine/links.h"
#include "core/engine/shapes.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool hasOrders(const Drive& drive) {
    return drive.hasErrand() || drive.movesByItself() || drive.leader != ObjectId::None ||
           (drive.flight && !drive.flight->velocity.isZero());
}

/// One question, or one entry on the list, covers every untaught kind among the things.
void raiseUntaughtStarts(Referee& referee, std::span<const Thing> things, Asks asks) {
    Event event{Cause::Start};
    for (const Thing& thing : things)
        if (!referee.scene().rules().forStart(thing.kind) &&
            !anyOf(event.newcomers, [&](const Thing& known) { return known.kind == thing.kind; }))
            event.newcomers.push_back(thing);
    if (event.newcomers.empty())
        return;
    event.mover = event.newcomers.front();
    referee.raise(event, asks);
}

/// Orders that the thing was given as it was made stand, whatever its start rule says.
void raiseTaughtStart(Referee& referee, const Thing& seen) {
    Scene& scene = referee.scene();
    const Thing* thing = scene.find(seen);
    if (!thing || !scene.rules().forStart(thing->kind))
        return;
    const std::optional<Scene::Slot> slot = scene.slotOf(thing->id);
    const Drive given = slot ? scene.world().awake[*slot].drive : Drive{};
    const bool isNew = thing->kind == thing->formerKind;
    referee.raise({Cause::Start, *thing}, Asks::No);
    if (slot && isNew && hasOrders(given) && scene.world().awake[*slot].exists())
        scene.world().awake[*slot].drive = given;
}

void raiseStarts(Referee& referee, const std::vector<Aftermath>& batch) {
    const Scene& scene = referee.scene();
    std::vector<Thing> idle;
    std::vector<Thing> others;
    for (const Aftermath& aftermath : batch) {
        const bool born = aftermath.what == Aftermath::What::Born;
        const std::optional<Scene::Slot> slot = scene.slotOf(aftermath.thing.id);
        if (!slot || (!born && aftermath.what != Aftermath::What::Changed))
            continue;
        const Object& object = scene.world().awake[*slot];
        (born && !hasOrders(object.drive) ? idle : others).push_back(object);
    }
    raiseUntaughtStarts(referee, idle, Asks::Yes);
    raiseUntaughtStarts(referee, others, Asks::No);
    for (const std::vector<Thing>* things : {&idle, &others})
        for (const Thing& thing : *things)
            raiseTaughtStart(referee, thing);
}

void raiseGone(Referee& referee, const Thing& last, Asks asks) {
    const Scene& scene = referee.scene();
    const auto raiseOf = [&](Group group, Asks groupAsks) {
        const bool began = anyOf(scene.rules().membersOf(group),
                                 [&](KindId kind) { return scene.world().startOf(kind).has_value(); });
        if (began && referee.noteGone(group))
            referee.raise({.cause = Cause::Gone, .mover = last, .group = group}, groupAsks);
    };
    const Group kind = Group::of(last.kind);
    if (scene.anyLeft(kind))
        return;
    const Group kin = scene.rules().game().kinOf(last.kind);
    if (kin != kind)
        raiseOf(kind, Asks::No);
    if (!scene.anyLeft(kin))
        raiseOf(kin, asks);
}

void raiseReached(Referee& referee, const Aftermath& aftermath) {
    const Scene& scene = referee.scene();
    const Thing* owner = scene.find(aftermath.thing);
    if ((aftermath.thing.exists() && owner == nullptr) ||
        !scene.hasReached(aftermath.counter, aftermath.thing, aftermath.value))
        return;
    const bool ranOut = aftermath.value == 0 && scene.rules().game().counter(aftermath.counter).start > 0;
    referee.raise({.cause = Cause::Counter,
                   .mover = owner ? *owner : Thing{},
                   .counter = aftermath.counter,
                   .value = aftermath.value},
                  ranOut ? Asks::Yes : Asks::No);
}

FewThings othersOver(const Thing& one, const Scene& scene) {
    FewThings things;
    forEachOverlapping(one, scene, [&](const Thing& thing) {
        if (thing.id != one.id)
            things.push_back(thing);
    });
    sortForTouching(things, scene.rules());
    return things;
}

/// A thing that is carried touches what it lands on. One that is put somewhere does not.
void raiseContacts(Referee& referee, const Aftermath& aftermath) {
    const Scene& scene = referee.scene();
    const Thing& before = aftermath.thing;
    for (const Thing& other : othersOver(before, scene))
        raiseSeparate(referee, before, other);
    const Thing* now = scene.find(before);
    if (!now || aftermath.what != Aftermath::What::Carried)
        return;
    for (const Thing& other : othersOver(*now, scene))
        if (!overlap(other, before, scene.rules()))
            raiseTouch(referee, before, other, before.facing, Asks::Yes);
}

/// A shot off the grid gets no further than the first wall on its way from `origin`, and runs into that in
/// its own time.
void stopShort(Scene& scene, const Thing& origin) {
    const Rulebook& rules = scene.rules();
    Object& shot = *scene.wake(origin);
    const Hull hull = hullOf(origin, rules);
    const Point move = shot.position - origin.position;
    Fixed share = fixedOne;
    forEachNear(hull.cells(move), scene, [&](const Thing& other) {
        const Hull there = hullOf(other, rules);
        if (other.id != shot.id && stops(other, hull, rules) && gapOf(hull, there).width > -fixedOne / 32)
            share = std::min(share, impactOf(hull, move, there).value_or(Impact{fixedOne}).share);
    });
    if (share < fixedOne)
        scene.move(shot, origin.position + scaled(move, share));
}

/// A shot at point-blank range hits.
void raiseHits(Referee& referee, const Thing& seen) {
    Scene& scene = referee.scene();
    const Thing* found = scene.find(seen);
    if (!found || leaderOf(seen, scene) != ObjectId::None)
        return;
    const bool isExact = isOffGrid(seen, scene.rules());
    if (isExact && (isBody(seen, scene.rules()) || scene.rules().traits(seen.kind).mobile))
        stopShort(scene, seen);
    const Thing shot = *found;
    for (const Thing& other : othersOver(shot, scene)) {
        const Cell way = shot.facing;
        if (isExact && overlap(other, seen, scene.rules()))
            continue;
        if (!scene.rules().kind(other.kind).solid)
            raiseTouch(referee, shot, other, way, Asks::No);
        else if (scene.find(shot) != nullptr && scene.find(other) != nullptr)
            referee.raise({Cause::Blocked, shot, other, {}, way, way, way}, Asks::No);
    }
}

/// A thing that turns solid touches what it closes on.
void raiseClosing(Referee& referee, const Thing& before) {
    const Scene& scene = referee.scene();
    const Thing* found = scene.find(before);
    if (found == nullptr || scene.rules().kind(before.kind).solid || !scene.rules().kind(found->kind).solid)
        return;
    const Thing now = *found;
    for (const Thing& other : othersOver(now, scene))
        if (scene.rules().traits(other.kind).mobile)
            raiseTouch(referee, now, other, {}, Asks::Yes);
}

/// `checked` holds the kinds that this batch has already counted.
void raiseFor(Referee& referee, const Aftermath& aftermath, SmallVector<KindId, 8>& checked) {
    const bool deleted = aftermath.what == Aftermath::What::Deleted;
    switch (aftermath.what) {
    case Aftermath::What::Born:
        break;
    case Aftermath::What::Changed:
    case Aftermath::What::Deleted:
        if (!deleted)
            raiseClosing(referee, aftermath.thing);
        if (!contains(checked, aftermath.thing.kind))
            raiseGone(referee, aftermath.thing, deleted ? Asks::Yes : Asks::No);
        addOnce(checked, aftermath.thing.kind);
        break;
    case Aftermath::What::Placed:
    case Aftermath::What::Carried:
        raiseContacts(referee, aftermath);
        break;
    case Aftermath::What::Thrown:
        raiseHits(referee, aftermath.thing);
        break;
    case Aftermath::What::Reached:
        raiseReached(referee, aftermath);
        break;
    }
}

} // namespace

void startLevel(Referee& referee) {
    Scene& scene = referee.scene();
    const Rulebook& rules = scene.rules();
    std::vector<Thing> firsts;
    std::vector<Thing> starters;
    for (KindId kind{}; numberOf(kind) < rules.game().kinds.size(); kind = idAfter(kind)) {
        const std::optional<Cell> start = scene.world().startOf(kind);
        if (!start)
            continue;
        const bool waits = rules.kind(kind).waits;
        const std::vector<Thing> things =
            waits ? scene.all(Group::of(kind)) : scene.world().thingsIn({*start, {}});
        if (const Thing* first = findIf(things, [&](const Thing& thing) {
                return thing.kind == kind && (waits ? !thing.dormant : thing.cell() == *start);
            }))
            firsts.push_back(*first);
    }
    for (const Thing& first : firsts) {
        const Rule* rule = rules.forStart(first.kind);
        const std::vector<Thing> things =
            rule != nullptr && acts(*rule) ? scene.all(Group::of(first.kind)) : std::vector{first};
        starters.insert(starters.end(), things.begin(), things.end());
    }
    std::erase_if(starters, [](const Thing& thing) { return thing.dormant; });
    std::sort(starters.begin(), starters.end(), comesBefore);

    raiseUntaughtStarts(referee, firsts, Asks::Yes);
    if (rules.forLevelStart())
        referee.raise({Cause::Start}, Asks::No);
    for (const Thing& thing : starters)
        raiseTaughtStart(referee, thing);
    followUp(referee);
}

void followUpAftermath(Referee& referee) {
    // One thing may lead to another for about as far as a board is wide.
    constexpr std::size_t workPerLink = limits::workPerTick / (2 * limits::boardSide);
    for (std::size_t link = 0; referee.scene().hasAftermath() && !referee.halted(); ++link) {
        referee.scene().spend(link > 1 ? workPerLink : 0);
        const std::vector<Aftermath> batch = referee.scene().takeAftermath();
        raiseStarts(referee, batch);
        SmallVector<KindId, 8> checked;
        for (auto aftermath = batch.begin(); aftermath != batch.end() && !referee.halted(); ++aftermath)
            raiseFor(referee, *aftermath, checked);
    }
}

void sortForTouching(std::span<Thing> things, const Rulebook& rules) {
    const auto depth = [&](const Thing& thing) {
        return std::pair(rules.kind(thing.kind).backdrop, !rules.traits(thing.kind).mobile);
    };
    sortIfSeveral(things, [&](const Thing& a, const Thing& b) {
        return depth(a) != depth(b) ? depth(a) < depth(b) : comesBefore(a, b);
    });
}

void raiseClick(Referee& referee, Cell at) {
    const Rulebook& rules = referee.scene().rules();
    std::vector<Thing> things;
    // Off the grid, that is what is nearest to the cell or over its middle.
    const Hull middle{Hull::of({at, {}}).centre, {}, fixedOne / 4};
    forEachNear({at, {}}, referee.scene(), [&](const Thing& thing) {
        if (thing.area().contains({at, {}}) || overlap(middle, hullOf(thing, rules)))
            things.push_back(thing);
    });
    sortForTouching(things, rules);
    const Thing* clicked = findIf(things, [&](const Thing& thing) {
        const Kind& kind = rules.kind(thing.kind);
        return rules.match({Cause::Click, thing}).rule != nullptr || (!kind.hidden && !kind.backdrop);
    });
    if (!things.empty())
        referee.raise({Cause::Click, clicked ? *clicked : things.front()}, clicked ? Asks::Yes : Asks::No);
    followUp(referee);
}

bool isAboutToBlock(const Thing& solid, const Thing& thing, const Rulebook& rules) {
    return rules.kind(solid.kind).solid && rules.match({Cause::Blocked, thing, solid}).rule != nullptr;
}

void raiseTouch(Referee& referee, const Thing& mover, const Thing& other, Cell hop, Asks asks) {
    const Scene& scene = referee.scene();
    const Thing* a = scene.find(mover);
    const Thing* b = scene.find(other);
    if (a == nullptr || b == nullptr || !overlap(*a, *b, scene.rules()) || collide(*a, *b, scene.rules()) ||
        areSheltered(*a, *b, scene))
        return;
    const Area from = a->area().moved(-hop);
    Cell side{from.sharesColumns(b->area()) ? 0 : hop.x, from.sharesRows(b->area()) ? 0 : hop.y};
    if (side.isZero())
        side = hop;
    const bool quiet = scene.rules().kind(a->kind).backdrop || scene.rules().kind(b->kind).backdrop ||
                       (isOffGrid(*b, scene.rules()) && isAboutToBlock(*a, *b, scene.rules()));
    referee.raise(
        {.cause = Cause::Touch, .mover = *a, .other = *b, .direction = hop, .side = side, .allSides = side},
        quiet ? Asks::No : asks);
}

void raiseSeparate(Referee& referee, const Thing& mover, const Thing& other) {
    const Thing* a = referee.scene().find(mover);
    const Thing* b = referee.scene().find(other);
    if (a != nullptr && b != nullptr && !overlap(*a, *b, referee.scene().rules()))
        referee.raise({.cause = Cause::Separate, .mover = *a, .other = *b, .direction = a->facing}, Asks::No);
}

} // namespace understudy
