#include "core/engine/consequences.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

bool hasOrders(const Drive& drive) { return drive.hasErrand() || drive.movesByItself(); }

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
    const auto raiseFor = [&](Group group, Asks groupAsks) {
        const bool began = anyOf(scene.rules().game().membersOf(group),
                                 [&](KindId kind) { return scene.world().startOf(kind).has_value(); });
        if (began && referee.noteGone(group))
            referee.raise({.cause = Cause::Gone, .mover = last, .group = group}, groupAsks);
    };
    const Group kind = Group::of(last.kind);
    if (scene.anyLeft(kind))
        return;
    const Group kin = scene.rules().game().kinOf(last.kind);
    if (kin != kind)
        raiseFor(kind, Asks::No);
    if (!scene.anyLeft(kin))
        raiseFor(kin, asks);
}

void raiseRanOut(Referee& referee, const Aftermath& aftermath) {
    const Scene& scene = referee.scene();
    const Thing* owner = scene.find(aftermath.thing);
    if ((aftermath.thing.exists() && !owner) || scene.count(aftermath.counter, aftermath.thing) > 0)
        return;
    const bool beganAbove = scene.rules().game().counter(aftermath.counter).start > 0;
    referee.raise({.cause = Cause::Counter, .mover = owner ? *owner : Thing{}, .counter = aftermath.counter},
                  beganAbove ? Asks::Yes : Asks::No);
}

std::vector<Thing> othersIn(const Scene& scene, Area area, ObjectId but) {
    std::vector<Thing> things;
    scene.forEachIn(area, [&](const Thing& thing) {
        if (thing.id != but)
            things.push_back(thing);
    });
    std::sort(things.begin(), things.end(), comesBefore);
    return things;
}

/// Wrapping is a hop, and touches what it lands on. A thing that is put somewhere does not.
void raiseContacts(Referee& referee, const Aftermath& aftermath) {
    const Scene& scene = referee.scene();
    const Thing& before = aftermath.thing;
    for (const Thing& other : othersIn(scene, before.area(), before.id))
        raiseSeparate(referee, before, other);
    const Thing* now = scene.find(before);
    if (!now || aftermath.what != Aftermath::What::Wrapped)
        return;
    for (const Thing& other : othersIn(scene, now->area(), before.id))
        if (!other.area().overlaps(before.area()))
            raiseTouch(referee, before, other, before.facing, Asks::Yes);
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
        for (const Thing& thing : scene.world().thingsIn({*start, {}}))
            if (thing.kind == kind && thing.cell() == *start)
                firsts.push_back(thing);
    }
    for (const Thing& first : firsts) {
        const Rule* rule = rules.forStart(first.kind);
        const bool acts = rule != nullptr && anyAction(*rule, [](const Action&) { return true; });
        const std::vector<Thing> things = acts ? scene.all(Group::of(first.kind)) : std::vector{first};
        starters.insert(starters.end(), things.begin(), things.end());
    }
    std::sort(starters.begin(), starters.end(), comesBefore);

    raiseUntaughtStarts(referee, firsts, Asks::Yes);
    if (rules.forLevelStart())
        referee.raise({Cause::Start}, Asks::No);
    for (const Thing& thing : starters)
        raiseTaughtStart(referee, thing);
    followUp(referee);
}

void followUp(Referee& referee) {
    // One thing may lead to another for about as far as a board is wide.
    constexpr std::size_t workPerLink = limits::workPerTick / (2 * limits::boardSide);
    for (std::size_t link = 0; referee.scene().hasAftermath() && !referee.halted(); ++link) {
        referee.scene().spend(link > 1 ? workPerLink : 0);
        const std::vector<Aftermath> batch = referee.scene().takeAftermath();
        raiseStarts(referee, batch);
        std::vector<KindId> checked;
        for (auto aftermath = batch.begin(); aftermath != batch.end() && !referee.halted(); ++aftermath) {
            switch (aftermath->what) {
            case Aftermath::What::Born:
                break;
            case Aftermath::What::Changed:
            case Aftermath::What::Deleted:
                if (!contains(checked, aftermath->thing.kind))
                    raiseGone(referee, aftermath->thing,
                              aftermath->what == Aftermath::What::Deleted ? Asks::Yes : Asks::No);
                addOnce(checked, aftermath->thing.kind);
                break;
            case Aftermath::What::Placed:
            case Aftermath::What::Wrapped:
                raiseContacts(referee, *aftermath);
                break;
            case Aftermath::What::RanOut:
                raiseRanOut(referee, *aftermath);
                break;
            }
        }
    }
}

void raiseTouch(Referee& referee, const Thing& mover, const Thing& other, Cell hop, Asks asks) {
    const Scene& scene = referee.scene();
    const Thing* a = scene.find(mover);
    const Thing* b = scene.find(other);
    if (a == nullptr || b == nullptr || !a->area().overlaps(b->area()))
        return;
    const Area from = a->area().moved(-hop);
    Cell side{from.sharesColumns(b->area()) ? 0 : hop.x, from.sharesRows(b->area()) ? 0 : hop.y};
    if (side.isZero())
        side = hop;
    const bool backdrop = scene.rules().kind(a->kind).backdrop || scene.rules().kind(b->kind).backdrop;
    referee.raise(
        {.cause = Cause::Touch, .mover = *a, .other = *b, .direction = hop, .side = side, .allSides = side},
        backdrop ? Asks::No : asks);
}

void raiseSeparate(Referee& referee, const Thing& mover, const Thing& other) {
    const Thing* a = referee.scene().find(mover);
    const Thing* b = referee.scene().find(other);
    if (a != nullptr && b != nullptr && !a->area().overlaps(b->area()))
        referee.raise({.cause = Cause::Separate, .mover = *a, .other = *b, .direction = a->facing}, Asks::No);
}

} // namespace understudy
