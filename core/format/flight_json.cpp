#include "core/format/flight_json.h"

#include "core/actions/value_words.h"
#include "core/format/words_json.h"
#include "core/model/fixed.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

template <typename Type> struct FlightPart {
    const char* name;
    Type Flight::*value;
};

constexpr std::array<FlightPart<Point>, 2> flightMoves{
    {{"velocity", &Flight::velocity}, {"moved", &Flight::moved}}};
constexpr std::array<FlightPart<Fixed>, 2> flightRates{
    {{"spin", &Flight::spin}, {"carried", &Flight::carried}}};
constexpr std::array<FlightPart<Tour>, 2> flightTours{
    {{"errand", &Flight::errand}, {"route", &Flight::route}}};
constexpr std::array<FlightPart<bool>, 3> flightFlags{
    {{"underWay", &Flight::underWay}, {"restless", &Flight::restless}, {"thrown", &Flight::thrown}}};
constexpr std::array<FlightPart<int>, 5> flightCounts{{{"struggleTicks", &Flight::struggleTicks},
                                                       {"stillTicks", &Flight::stillTicks},
                                                       {"airTicks", &Flight::airTicks},
                                                       {"jumps", &Flight::jumps},
                                                       {"earlyTicks", &Flight::earlyTicks}}};

/// A kind's top speed, at the fastest pace.
constexpr int fastestRate = limits::cellsPerSecond * (100 + limits::fastestPace) / 100;

Tour readTour(const Field& field) {
    field.allowOnly({"curve", "leg", "done"});
    Tour tour{readCurve(field["curve"])};
    tour.leg =
        static_cast<std::size_t>(field["leg"].integer(0, static_cast<int>(tour.curve->legs.size()) - 1));
    tour.done = nearestFixed(field["done"].number(0, realOf(lengthOf(tour.curve->legs[tour.leg]))));
    return tour;
}

Jump readJump(const Field& field) {
    field.allowOnly({"rise", "across", "from", "key"});
    Jump jump{readFixed(field["rise"], fastestRate), {}, readFooting(field["from"])};
    if (const std::optional<Field> across = field.find("across"))
        jump.across = readFixed(*across, fastestRate);
    if (const std::optional<Field> key = field.find("key"))
        jump.key = readKey(*key);
    return jump;
}

Json jumpJson(const Jump& jump) {
    Json json{{"rise", fixedJson(jump.rise)}, {"from", nameOf(jump.footing)}};
    if (jump.across)
        json["across"] = fixedJson(*jump.across);
    if (jump.key)
        json["key"] = nameOf(*jump.key);
    return json;
}

void readContacts(Flight& flight, const Field& field, const Game& game) {
    for (const Field& id : field.itemsOf("passing", limits::objects))
        flight.passing.push_back(readObjectId(id));
    for (const Field& brush : field.itemsOf("against", limits::objects)) {
        brush.allowOnly({"kind", "side"});
        const std::optional<Field> kind = brush.find("kind");
        flight.brushes.push_back(
            {kind ? std::optional(readKind(*kind, game)) : std::nullopt, readDirection(brush["side"])});
    }
    for (const Field& push : field.itemsOf("pushes", limits::objects)) {
        const std::vector<Field> parts = push.items(4, 4);
        const auto word = [](const Field& part) {
            return static_cast<std::uint32_t>(part.whole(0, std::numeric_limits<std::uint32_t>::max()));
        };
        flight.pushes.push_back({word(parts[0]), word(parts[1]),
                                 static_cast<float>(parts[2].number(0, Push::hardest)),
                                 static_cast<float>(parts[3].number(-Push::hardest, Push::hardest))});
    }
}

void putContacts(Json& json, const Flight& flight, const Game& game) {
    for (const ObjectId id : flight.passing)
        json["passing"].push_back(numberOf(id));
    for (const Brush& brush : flight.brushes) {
        json["against"].push_back({{"side", directionName(brush.side)}});
        if (brush.kind)
            json["against"].back()["kind"] = game.kind(*brush.kind).name;
    }
    for (const Push& push : flight.pushes)
        json["pushes"].push_back({push.other, push.feature, push.apart, push.sideways});
}

} // namespace

Flight readFlight(const Field& field, const Game& game) {
    field.allowOnly({"course",     "velocity", "moved",   "spin",          "carried",    "errand",   "route",
                     "underWay",   "restless", "thrown",  "struggleTicks", "stillTicks", "airTicks", "jumps",
                     "earlyTicks", "early",    "risesOn", "passing",       "against",    "pushes"});
    Flight flight;
    if (const std::optional<Field> course = field.find("course"))
        flight.course = readPoint(*course, 2);
    for (const auto& part : flightMoves)
        if (const std::optional<Field> move = field.find(part.name))
            flight.*part.value = readPoint(*move, fastestRate);
    for (const auto& part : flightRates)
        if (const std::optional<Field> rate = field.find(part.name))
            flight.*part.value = readFixed(*rate, fastestRate);
    for (const auto& part : flightTours)
        if (const std::optional<Field> tour = field.find(part.name))
            flight.*part.value = readTour(*tour);
    for (const auto& part : flightFlags)
        flight.*part.value = field.flag(part.name);
    for (const auto& part : flightCounts)
        if (const std::optional<Field> count = field.find(part.name))
            flight.*part.value = count->integer(0, Flight::longInTheAir);
    if (const std::optional<Field> early = field.find("early"))
        flight.early = readJump(*early);
    if (const std::optional<Field> key = field.find("risesOn"))
        flight.risesOn = readKey(*key);
    readContacts(flight, field, game);
    return flight;
}

Json flightJson(const Flight& flight, const Game& game) {
    Json json = Json::object();
    if (!flight.course.isZero())
        json["course"] = pointJson(flight.course);
    for (const auto& part : flightMoves)
        if (!(flight.*part.value).isZero())
            json[part.name] = pointJson(flight.*part.value);
    for (const auto& part : flightRates)
        if (flight.*part.value != 0)
            json[part.name] = fixedJson(flight.*part.value);
    for (const auto& part : flightTours)
        if (const Tour& tour = flight.*part.value; tour.curve)
            json[part.name] = {
                {"curve", curveJson(*tour.curve)}, {"leg", tour.leg}, {"done", fixedJson(tour.done)}};
    for (const auto& part : flightFlags)
        if (flight.*part.value)
            json[part.name] = true;
    for (const auto& part : flightCounts)
        if (flight.*part.value != Flight{}.*part.value)
            json[part.name] = flight.*part.value;
    if (flight.early != Jump{})
        json["early"] = jumpJson(flight.early);
    if (flight.risesOn)
        json["risesOn"] = nameOf(*flight.risesOn);
    putContacts(json, flight, game);
    return json;
}

} // namespace understudy
