#include "learning/teaching/protocol/event_json.h"

#include "core/actions/wording.h"
#include "core/format/words_json.h"

#include <nlohmann/json.hpp>

namespace understudy {

Json occurrenceJson(const Occurrence& occurrence, const Game& game) {
    const Event& event = occurrence.event;
    Json objects = Json::array();
    Json kinds = Json::array();
    for (const Thing& thing : event.cast()) {
        // The last of a kind is no longer there to be given.
        if (event.cause != Cause::Gone)
            objects.push_back(numberOf(thing.id));
        kinds.push_back(game.kind(thing.kind).name);
    }
    Json json{
        {"id", occurrence.id},           {"tick", occurrence.tick},   {"trigger", nameOf(event.cause)},
        {"objects", std::move(objects)}, {"kinds", std::move(kinds)}, {"text", describe(event, game).text()}};
    if (event.cause == Cause::Press || event.cause == Cause::Release)
        json["key"] = nameOf(event.key);
    if (event.cause == Cause::Blocked || event.cause == Cause::Edge)
        json["direction"] = cellJson(event.direction);
    if (event.cause == Cause::Counter)
        json["counter"] = game.counter(event.counter).name;
    if (event.cause == Cause::Counter || event.cause == Cause::Timer)
        json[event.cause == Cause::Timer ? "ticks" : "reaches"] = event.value;
    if (event.cause == Cause::Pattern)
        json["at"] = cellJson(event.mover.exists() ? event.mover.cell() : event.cell);
    if (event.line)
        json["at"] = pointJson(event.line->front());
    if (event.group.scope == Group::Scope::Family)
        json["family"] = game.nameOf(event.group);
    if (occurrence.rule != RuleId::None)
        json["rule"] = numberOf(occurrence.rule);
    else
        json["asks"] = occurrence.asks;
    return json;
}

} // namespace understudy
