#include "learning/teaching/protocol/references.h"

#include "core/engine/shapes.h"
#include "core/format/gesture_json.h"
#include "core/format/rule_json.h"
#include "core/format/words_json.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"

namespace understudy {
namespace {

/// Of several, the one that the open question is about; else the one that the answer has added.
ObjectId pick(const std::vector<Thing>& things, const Thing& otherwise, const Session& session) {
    std::vector<Thing> preferred;
    if (const Question* question = session.question()) {
        preferred = question->about.event.cast();
        for (const Trace& trace : question->sketch.traces())
            if (trace.added)
                preferred.insert(preferred.begin(), trace.after);
    }
    const Thing* found = findIf(preferred, [&](const Thing& wanted) {
        return anyOf(things, [&](const Thing& thing) { return thing.id == wanted.id; });
    });
    return found ? found->id : otherwise.id;
}

/// What is on the cell nearest to the place, and what is off the grid and over it. A place between cells that
/// is a thing's very position, as `state` gives it, means only that thing.
std::vector<Thing> thingsPlacedAt(const Field& at, const Session& session) {
    constexpr double closeEnough = 0.01;
    const Spot spot = at.spot(limits::dragCells);
    const Rulebook& rules = session.shownRules();
    const Cell cell = readNearestCell(at);
    std::vector<Thing> things = session.world().thingsIn({cell, {}});
    for (const Thing& thing : thingsUnder({spot.x + 0.5, spot.y + 0.5}, session.world(), rules, 0.25))
        if (isOffGrid(thing, rules))
            addOnce(things, thing);
    const auto isElsewhere = [&](const Thing& thing) {
        return !isOffGrid(thing, rules) || cellsBetween(spotOf(thing.position), spot) > closeEnough;
    };
    if (spot != Spot::of(cell) && !allOf(things, isElsewhere))
        std::erase_if(things, isElsewhere);
    return things;
}

/// Scenery is under what moves. Of things off the grid, the nearest to the place counts as the topmost.
Thing topmostAt(const Field& at, const std::vector<Thing>& things, const Rulebook& rules) {
    const Spot spot = at.spot(limits::dragCells);
    return std::ranges::max(things, {}, [&](const Thing& thing) {
        const double away = isOffGrid(thing, rules) ? cellsBetween(spotOf(thing.position), spot) : 0;
        return std::tuple(!rules.kind(thing.kind).backdrop, rules.traits(thing.kind).mobile, -away, thing.id);
    });
}

std::optional<Mark> findLast(const Field& line, const Session& session) {
    const Field last = line["last"];
    if (!last.isObject()) {
        if (!line.flag("last"))
            last.fail(R"(expected true, or an object with a "trigger" or a "kind")");
        return session.lastEvent();
    }
    last.allowOnly({"trigger", "kind"});
    const std::optional<Field> trigger = last.find("trigger");
    const std::optional<Field> kind = last.find("kind");
    const Cause cause = trigger ? readCause(*trigger) : Cause{};
    const Group group = kind ? readGroup(*kind, session.game()) : Group{};
    const auto isWanted = [&](std::optional<KindId> party) {
        return party && session.rules().covers(group, *party);
    };
    return session.timeline().lastMark(session.tick(), [&](const Mark& mark) {
        return (!trigger || mark.cause == cause) && (!kind || isWanted(mark.mover) || isWanted(mark.other));
    });
}

} // namespace

ObjectId findObject(const Field& field, const Session& session) {
    if (!field.isObject())
        return readObjectId(field);
    field.allowOnly({"kind", "at"});
    const std::optional<Field> kindField = field.find("kind");
    const std::optional<Field> at = field.find("at");
    if (!kindField && !at)
        field.fail(R"(an object is given by its id, its "kind" or where it is "at")");
    const KindId kind = kindField ? readKind(*kindField, session.game()) : KindId{};
    std::vector<Thing> things = at ? thingsPlacedAt(*at, session) : session.world().thingsOf(kind);
    std::erase_if(things, [&](const Thing& thing) { return kindField && thing.kind != kind; });
    if (things.empty())
        field.fail("there is no such object on the board");
    return pick(things, at ? topmostAt(*at, things, session.rules()) : things.front(), session);
}

EventId findEvent(const Field& line, const Session& session) {
    if (!line.find("last"))
        return line["event"].whole(1, largestWhole);
    const std::optional<Mark> mark = findLast(line, session);
    if (!mark)
        line["last"].fail("there has been no such event");
    return mark->id;
}

} // namespace understudy
