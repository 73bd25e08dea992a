#include "core/format/demonstration_json.h"

#include "core/format/action_json.h"
#include "core/format/gesture_json.h"
#include "core/format/object_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>
#include <unordered_set>

namespace understudy {
namespace {

constexpr std::int64_t lastTick = std::int64_t{1} << 50U;

/// The start of a board, and its things by id.
struct Baseline {
    World world;
    std::vector<Thing> things;

    Baseline(const Shared<Board>& board, std::span<const Kind> kinds, const Game& game)
        : world(World::begin(board, kinds, game.counters, 0)), things(world.resting.count()) {
        world.resting.forEach([&](const Thing& thing) { things[numberOf(thing.id) - 1] = thing; });
    }

    const Thing* find(ObjectId id) const {
        return numberOf(id) <= things.size() ? &things[numberOf(id) - 1] : nullptr;
    }
};

/// The game's kinds, at the sizes that they had when the board was played.
std::vector<Kind> readOldSizes(const Field& board, const Game& game) {
    std::vector<Kind> kinds = game.kinds;
    if (const std::optional<Field> sizes = board.find("sizes"))
        for (const auto& [name, size] : sizes->members(limits::kinds)) {
            const std::optional<KindId> kind = game.kindNamed(name);
            if (!kind)
                size.fail("there is no kind called " + quote(name));
            kinds[numberOf(*kind)].size = readSize(size);
        }
    return kinds;
}

void readObjects(World& world, const Field& field, const Baseline& baseline, const Game& game) {
    std::unordered_set<ObjectId> seen;
    const auto takeOut = [&](ObjectId id, const Field& source) {
        if (!seen.insert(id).second)
            source.fail("this object is listed twice");
        if (const Thing* thing = baseline.find(id))
            world.resting.erase(*thing);
    };
    for (const Field& id : field.itemsOf("without", limits::objects))
        takeOut(readObjectId(id), id);
    std::size_t cells = 0;
    for (const Field& item : field.itemsOf("with", limits::objects)) {
        const Object object = readObject(item, world.area(), game);
        takeOut(object.id, item);
        cells += static_cast<std::size_t>(object.size.width * object.size.height);
        if (cells > limits::objects)
            item.fail("there are too many objects; the limit is " + std::to_string(limits::objects));
        world.nextId = std::max(world.nextId, idAfter(object.id));
        if (object.drive.isIdle())
            world.resting.insert(object);
        else
            world.awake.push_back(object);
    }
}

void putObjects(Json& json, const World& world, const Baseline& baseline, const Game& game) {
    std::vector<bool> present(baseline.things.size());
    std::vector<Object> changed;
    const auto compare = [&](const Thing& thing, const Drive& drive) {
        const Thing* original = baseline.find(thing.id);
        if (original)
            present[numberOf(thing.id) - 1] = true;
        if (!original || *original != thing || !drive.isIdle())
            changed.push_back({thing, drive});
    };
    const Drive idle;
    world.resting.forEach([&](const Thing& thing) { compare(thing, idle); });
    for (const Object& object : world.awake)
        compare(object, object.drive);

    for (std::size_t index = 0; index < present.size(); ++index)
        if (!present[index])
            json["without"].push_back(index + 1);
    sortBy(changed, [](const Object& object) { return object.id; });
    for (const Object& object : changed)
        json["with"].push_back(objectJson(object, world.area(), game));
}

void readCounters(World& world, const Field& field, const Game& game) {
    world.counters.clear();
    for (const Field& value : field["counters"].items(0, game.counters.size()))
        world.counters.push_back(readCounterValue(value));
    for (const Field& own : field.itemsOf("ownCounters", limits::objects)) {
        own.allowOnly({"object", "counter", "value"});
        world.ownCounters.push_back(
            {readObjectId(own["object"]), readCounter(own["counter"], game), readCounterValue(own["value"])});
    }
    sortBy(world.ownCounters, [](const OwnCounter& own) { return std::pair(own.object, own.counter); });
}

World readWorld(const Field& field, const std::vector<Baseline>& baselines, const Game& game) {
    field.allowOnly({"board", "tick", "chance", "nextId", "held", "counters", "ownCounters", "without",
                     "with", "kinds", "covers", "pointer"});
    const int board = field["board"].integer(1, static_cast<int>(baselines.size()));
    const Baseline& baseline = baselines[static_cast<std::size_t>(board) - 1];
    World world = baseline.world;
    world.tick = field["tick"].whole(0, lastTick);
    // In halves, since many JSON tools round numbers of more than 53 bits.
    for (const Field& half : field["chance"].items(2, 2))
        world.chance = (world.chance << 32U) | static_cast<std::uint32_t>(half.bits());
    world.nextId = std::max(world.nextId, readObjectId(field["nextId"]));
    for (const Field& key : field.itemsOf("held", keyCount))
        world.keys.press(readKey(key));
    if (const std::optional<Field> pointer = field.find("pointer"))
        world.pointer = readPoint(*pointer, limits::boardSide);
    readCounters(world, field, game);
    for (const Field& state : field.itemsOf("kinds", game.kinds.size())) {
        const std::vector<Field> pair = state.items(2, 2);
        world.kindStates.push_back(
            {pair[0].integer(limits::slowestPace, limits::fastestPace), pair[1].integer(0, hopTime)});
    }
    for (const Field& cover : field.itemsOf("covers", limits::rules)) {
        const std::vector<Field> pair = cover.items(2, 2);
        world.covers.emplace_back(readGroup(pair[0], game), readGroup(pair[1], game));
    }
    readObjects(world, field, baseline, game);
    return world;
}

Json worldJson(const World& world, std::size_t board, const Baseline& baseline, const Game& game) {
    Json json{{"board", board + 1},
              {"tick", world.tick},
              {"chance", {world.chance >> 32U, static_cast<std::uint32_t>(world.chance)}},
              {"nextId", numberOf(world.nextId)},
              {"counters", world.counters}};
    for (const Key key : world.keys.oldestFirst())
        json["held"].push_back(nameOf(key));
    if (world.pointer)
        json["pointer"] = pointJson(*world.pointer);
    for (const OwnCounter& own : world.ownCounters)
        json["ownCounters"].push_back({{"object", numberOf(own.object)},
                                       {"counter", game.counter(own.counter).name},
                                       {"value", own.value}});
    for (const KindState state : world.kindStates)
        json["kinds"].push_back({state.pace, state.patternWait});
    for (const Cover& cover : world.covers)
        json["covers"].push_back(Json::array({groupJson(cover.first, game), groupJson(cover.second, game)}));
    putObjects(json, world, baseline, game);
    return json;
}

Demonstration readDemonstration(const Field& field, const std::vector<Baseline>& baselines,
                                const Game& game) {
    field.allowOnly(
        {"id", "event", "gestures", "repeat", "widen", "stance", "otherCauses", "besides", "world"});
    Demonstration shown{static_cast<DemonstrationId>(field["id"].integer(1, limits::counterValue))};
    shown.world = readWorld(field["world"], baselines, game);
    shown.event = readEvent(field["event"], shown.world.area(), game);
    shown.answer = {{}, field.flag("repeat"), field.flag("widen")};
    if (const std::optional<Field> stance = field.find("stance"))
        shown.answer.stance = readStance(*stance);
    for (const Field& cause : field.itemsOf("otherCauses", limits::gestures))
        shown.otherCauses.push_back(readEvent(cause, shown.world.area(), game));
    const Trigger parties{shown.event.cause,
                          shown.event.mover.exists() ? Group::of(shown.event.mover.kind) : Group{}};
    for (const Field& action : field.itemsOf("besides", limits::gestures))
        shown.besides.push_back(readAction(action, parties, game));
    for (const Field& gesture : field.itemsOf("gestures", limits::gestures))
        shown.answer.gestures.push_back(readGesture(gesture, game, readObjectId));
    return shown;
}

Json demonstrationJson(const Demonstration& shown, Json world, const Game& game) {
    Json json{{"id", numberOf(shown.id)}, {"event", eventJson(shown.event, shown.world.area(), game)}};
    for (const Gesture& gesture : shown.answer.gestures)
        json["gestures"].push_back(gestureJson(gesture, game));
    if (shown.answer.repeat)
        json["repeat"] = true;
    if (shown.answer.widen)
        json["widen"] = true;
    if (shown.answer.stance != Stance::Here)
        json["stance"] = nameOf(shown.answer.stance);
    for (const Event& cause : shown.otherCauses)
        json["otherCauses"].push_back(eventJson(cause, shown.world.area(), game));
    for (const Action& action : shown.besides)
        json["besides"].push_back(actionJson(action, game));
    json["world"] = std::move(world);
    return json;
}

} // namespace

std::vector<Shared<Demonstration>> readDemonstrations(const Field& file, const Game& game,
                                                      BoardReader& boards) {
    std::vector<Baseline> baselines;
    for (const Field& board : file.itemsOf("boards", limits::rules)) {
        board.allowOnly({"title", "rows", "sizes"});
        const std::vector<Kind> kinds = readOldSizes(board, game);
        baselines.emplace_back(boards.readTitled(board, kinds), kinds, game);
    }
    std::vector<Shared<Demonstration>> all;
    std::unordered_set<DemonstrationId> ids;
    for (const Field& field : file.itemsOf("demonstrations", limits::rules)) {
        if (baselines.empty())
            file.fail(R"("boards" is missing, and the demonstrations need it)");
        all.emplace_back(readDemonstration(field, baselines, game));
        if (!ids.insert(all.back()->id).second)
            field["id"].fail("another demonstration has this id");
    }
    return all;
}

void putDemonstrations(Json& file, const Game& game) {
    if (game.demonstrations.empty())
        return;
    std::vector<Baseline> baselines;
    Json demonstrations;
    Json boards;
    for (const Shared<Demonstration>& shown : game.demonstrations) {
        const Shared<Origin>& origin = shown->world.origin;
        const Baseline* baseline =
            findIf(baselines, [&](const Baseline& known) { return known.world.origin == origin; });
        if (!baseline) {
            const std::vector<Kind> kinds = origin->asPlaced(game.kinds);
            baseline = &baselines.emplace_back(origin->board, kinds, game);
            boards.push_back(boardJson(*origin->board));
            for (std::size_t number = 0; number < kinds.size(); ++number)
                if (kinds[number].size != game.kinds[number].size)
                    boards.back()["sizes"][kinds[number].name] = sizeJson(kinds[number].size);
        }
        const auto index = static_cast<std::size_t>(baseline - baselines.data());
        demonstrations.push_back(
            demonstrationJson(*shown, worldJson(shown->world, index, *baseline, game), game));
    }
    file["demonstrations"] = std::move(demonstrations);
    file["boards"] = std::move(boards);
}

} // namespace understudy
