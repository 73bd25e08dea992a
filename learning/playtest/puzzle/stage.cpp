#include "learning/playtest/puzzle/stage.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"
#include "learning/playtest/puzzle/turns.h"

namespace understudy::bots::puzzle {

void lift(World& world, const Thing& thing) {
    if (std::erase_if(world.awake, [&](const Object& object) { return object.id == thing.id; }) == 0)
        world.resting.erase(thing);
}

Stage::Stage(const Challenge& challenge)
    : challenge_(challenge), loose_(looseKindsOf(challenge.rules())), area_(challenge.start().area()),
      opening_(challenge.start()),
      openingTicks_(playTurn(opening_, challenge.rules(), inputFor({}, KeySet::of(opening_)))),
      open_(static_cast<std::size_t>(area_.size.width * area_.size.height), true) {
    Position position{opening_};
    list(position);
    for (const Thing& thing : position.things)
        lift(position.world, thing);
    bare_ = std::move(position.world);
    std::erase_if(bare_.awake, [](const Object& object) { return !object.drive.isIdle(); });
    bare_.tick = 1;
    for (const Object& object : bare_.objects())
        if (rules().kind(object.kind).solid)
            forEachCell(object.area(), [&](Cell cell) { open_[squareOf(cell)] = false; });
    taps_.reserve(keys().size());
    for (const Key key : keys())
        taps_.push_back(inputFor({.tapped = {key}}, {}));
}

void Stage::list(Position& position) const {
    position.things.clear();
    for (const KindId kind : loose_)
        position.world.resting.anyOfKind(kind, [&](const Thing& thing) {
            position.things.push_back(thing);
            return false;
        });
    for (const Object& object : position.world.awake)
        if (object.drive.isIdle() && contains(loose_, object.kind))
            position.things.push_back(object.thing());
}

void Stage::takeApart(Position& position) const {
    list(position);
    position.walker.reset();
    const auto isPlayer = [&](const Thing& thing) {
        return contains(challenge_.repertoire().players, thing.kind);
    };
    const auto player = std::ranges::find_if(position.things, isPlayer);
    if (std::ranges::count_if(position.things, isPlayer) != 1 || player->size != Size{} ||
        anyOf(position.world.awake, [&](const Object& object) {
            return object.id != player->id && (isPlayer(object) || object.drive.leader != ObjectId::None);
        }))
        return;
    position.walker = *player;
    lift(position.world, *player);
    position.things.erase(player);
}

std::uint64_t Stage::keyOf(const Position& position) const {
    Hasher hasher;
    hasher.add(challenge_.keyOf(position.world));
    if (!position.walker)
        return hasher.result();
    hasher.add(position.walker->kind).add(position.walker->formerKind);
    for (const OwnCounter& own : position.world.ownCounters)
        if (own.object == position.walker->id)
            hasher.add(own.counter).add(own.value);
    return hasher.result();
}

bool Stage::heedsFacing(const Thing& thing) const {
    const auto keyFacing = [&](Cell way) {
        World world = bare_;
        putDown(world, thing);
        world.awake.back().facing = way;
        return challenge_.keyOf(world);
    };
    return keyFacing({1, 0}) != keyFacing({0, 1});
}

} // namespace understudy::bots::puzzle
