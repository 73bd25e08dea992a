#include "learning/teaching/protocol/state_json.h"

#include "core/engine/shapes.h"
#include "core/format/words_json.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

/// The way that it goes by itself, as a unit vector; zero if it does not.
Point headingOf(const Drive& drive) {
    if (drive.flight && drive.flight->route.curve)
        return unitOf(drive.flight->route.curve->legs.at(drive.flight->route.leg));
    return drive.route.path ? unitOf(drive.course()) : drive.exactHeading();
}

Point velocityOf(const Object& object, const Rulebook& rules) {
    const Boxed<Flight>& flight = object.drive.flight;
    if (!flight)
        return {};
    return isBody(object, rules) ? flight->velocity : scaled(flight->moved, fixedOf(ticksPerSecond));
}

void addOffGridState(Json& json, const Object& object, const Scene& scene) {
    const Rulebook& rules = scene.rules();
    const bool isFromLevel = object.isPiece() || rules.kind(object.kind).isTurnedByPhysics();
    json["heading"] = pointJson(headingOf(object.drive));
    json["velocity"] = pointJson(velocityOf(object, rules));
    json["angle"] = fixedJson(
        withinHalfTurn(isFromLevel ? object.slant : degreesOf(Point::of(object.facing)) + object.slant));
    if (object.isPiece())
        json["length"] = tidyNumber(static_cast<double>(object.span) / milliCellsPerCell);
    if (isBody(object, rules))
        json["grounded"] = isGrounded(object, scene);
}

Json objectStateJson(const Object& object, const Scene& scene) {
    Json json{{"id", numberOf(object.id)},
              {"kind", scene.rules().kind(object.kind).name},
              {"x", fixedJson(object.position.x)},
              {"y", fixedJson(object.position.y)},
              {"heading", cellJson(object.drive.course())},
              {"facing", cellJson(object.facing)}};
    if (isOffGrid(object, scene.rules()))
        addOffGridState(json, object, scene);
    if (object.dormant)
        json["waiting"] = true;
    return json;
}

} // namespace

Json stateJson(const World& world, const Rulebook& rules) {
    const Game& game = rules.game();
    Json counters = Json::object();
    for (CounterId counter{}; numberOf(counter) < game.counters.size(); counter = idAfter(counter))
        counters[game.counter(counter).name] = world.count(game.counters, counter);

    World copy = world;
    const Scene scene(copy, rules);
    Json objects = Json::array();
    auto own = world.ownCounters.begin();
    for (const Object& object : world.objects()) {
        Json json = objectStateJson(object, scene);
        for (; own != world.ownCounters.end() && own->object <= object.id; ++own)
            if (own->object == object.id)
                json["counters"][game.counter(own->counter).name] = own->value;
        objects.push_back(std::move(json));
    }
    // As text, since a JSON number of 64 bits is rounded by many readers.
    return {{"counters", std::move(counters)},
            {"objects", std::move(objects)},
            {"hash", std::to_string(world.hash())}};
}

} // namespace understudy
