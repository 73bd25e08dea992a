#include "core/format/object_json.h"

#include "core/actions/value_words.h"
#include "core/format/flight_json.h"
#include "core/format/words_json.h"
#include "core/model/fixed.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

template <typename Owner, typename Type> struct Member {
    const char* name;
    Type Owner::*value;
};

constexpr std::array<Member<Drive, Cell>, 7> driveDirections{{{"heading", &Drive::heading},
                                                              {"stride", &Drive::stride},
                                                              {"wish", &Drive::wish},
                                                              {"travel", &Drive::travel},
                                                              {"hop", &Drive::hop},
                                                              {"refused", &Drive::refused},
                                                              {"drift", &Drive::drift}}};
constexpr std::array<Member<Drive, int>, 3> driveCounts{
    {{"stridesLeft", &Drive::stridesLeft}, {"hopWait", &Drive::hopWait}, {"retryWait", &Drive::retryWait}}};
constexpr std::array<Member<Drive, Journey>, 2> driveJourneys{
    {{"errand", &Drive::errand}, {"route", &Drive::route}}};
constexpr std::array<Member<Event, Cell>, 3> eventDirections{
    {{"direction", &Event::direction}, {"side", &Event::side}, {"allSides", &Event::allSides}}};
constexpr std::array<Member<Event, Point>, 2> eventUnits{
    {{"course", &Event::course}, {"normal", &Event::normal}}};

constexpr std::array<std::string_view, 8> pursuitNames{
    "none", "chase", "track", "flee", "wander", "pointer", "pointer-across", "pointer-up-down"};

Cell directionOrNone(const Field& field, std::string_view name) {
    const std::optional<Field> direction = field.find(name);
    return direction ? readDirection(*direction) : Cell{};
}

void putDirection(Json& json, const char* name, Cell direction) {
    if (!direction.isZero())
        json[name] = directionName(direction);
}

Drive readDrive(const Field& field, const Game& game) {
    Drive drive;
    if (const std::optional<Field> pace = field.find("pace"))
        drive.pace = pace->integer(limits::slowestPace, limits::fastestPace);
    if (const std::optional<Field> age = field.find("age"))
        drive.age = age->integer(0, oldestAge);
    if (const std::optional<Field> leader = field.find("leader"))
        drive.leader = readObjectId(*leader);
    drive.trails = field.flag("trails");
    if (const std::optional<Field> pursuit = field.find("pursuit"))
        drive.pursuit = pursuit->oneOf<Pursuit>(pursuitNames);
    if (const std::optional<Field> quarry = field.find("quarry"))
        drive.quarry = readGroup(*quarry, game);
    for (const auto& member : driveDirections)
        drive.*member.value = directionOrNone(field, member.name);
    for (const auto& member : driveCounts)
        if (const std::optional<Field> count = field.find(member.name))
            drive.*member.value = count->integer(0, hopTime);
    for (const auto& member : driveJourneys)
        if (const std::optional<Field> journey = field.find(member.name)) {
            journey->allowOnly({"path", "next"});
            const Shared<Path> path = readPath((*journey)["path"]);
            const int last = static_cast<int>(path->size()) - 1;
            drive.*member.value = {path, static_cast<std::size_t>((*journey)["next"].integer(0, last))};
        }
    if (const std::optional<Field> flight = field.find("flight"))
        drive.flight.edit() = readFlight(*flight, game);
    return drive;
}

void putDrive(Json& json, const Drive& drive, const Game& game) {
    if (drive.pace != 0)
        json["pace"] = drive.pace;
    if (drive.age != 0)
        json["age"] = drive.age;
    if (drive.leader != ObjectId::None)
        json["leader"] = numberOf(drive.leader);
    if (drive.trails)
        json["trails"] = true;
    if (drive.pursuit != Pursuit::None)
        json["pursuit"] = pursuitNames.at(static_cast<std::size_t>(drive.pursuit));
    if (drive.quarry != Group{})
        json["quarry"] = groupJson(drive.quarry, game);
    for (const auto& member : driveDirections)
        putDirection(json, member.name, drive.*member.value);
    for (const auto& member : driveCounts)
        if (drive.*member.value != 0)
            json[member.name] = drive.*member.value;
    for (const auto& member : driveJourneys)
        if (const Journey& journey = drive.*member.value; journey.path)
            json[member.name] = {{"path", pathJson(*journey.path)}, {"next", journey.next}};
    if (drive.flight)
        json["flight"] = flightJson(*drive.flight, game);
}

void readExactParts(Event& event, const Field& field, Area board) {
    for (const auto& member : eventUnits)
        if (const std::optional<Field> unit = field.find(member.name))
            event.*member.value = readPoint(*unit, 2);
    if (event.cause == Cause::Edge && event.value != 0 && event.value != fallsOff)
        field["value"].fail("an edge's value is 1 for a fall, and otherwise left out");
    if (event.cause != Cause::Stroke)
        return;
    Line line;
    for (const Field& point : field["line"].items(1, limits::dragPoints)) {
        line.push_back(readPoint(point, limits::boardSide));
        if (line.back() != keptOn(board, line.back()))
            point.fail("this is off the board");
    }
    event.line = Shared(std::move(line));
}

void putExactParts(Json& json, const Event& event) {
    for (const auto& member : eventUnits)
        if (!(event.*member.value).isZero())
            json[member.name] = pointJson(event.*member.value);
    if (event.line)
        for (const Point point : *event.line)
            json["line"].push_back(pointJson(point));
}

} // namespace

Object readObject(const Field& field, Area board, const Game& game) {
    field.allowOnly({"id",     "kind",  "was",    "at",      "size",    "home",        "facing",  "heading",
                     "stride", "wish",  "travel", "hop",     "refused", "stridesLeft", "hopWait", "retryWait",
                     "errand", "route", "drift",  "pace",    "age",     "leader",      "trails",  "pursuit",
                     "quarry", "slant", "span",   "dormant", "aloft",   "flight"});
    const KindId kind = readKind(field["kind"], game);
    const Point at = readPoint(field["at"], limits::boardSide);
    Thing thing{readObjectId(field["id"]), kind, kind, at, {}, at.cell(), directionOrNone(field, "facing")};
    if (const std::optional<Field> was = field.find("was"))
        thing.formerKind = readKind(*was, game);
    if (const std::optional<Field> size = field.find("size"))
        thing.size = readSize(*size);
    if (const std::optional<Field> home = field.find("home"))
        thing.home = home->cell(limits::boardSide);
    if (const std::optional<Field> slant = field.find("slant"))
        thing.slant = readFixed(*slant, limits::halfTurn);
    if (const std::optional<Field> span = field.find("span"))
        thing.span = static_cast<std::uint16_t>(readThousandths(*span, 1));
    thing.dormant = field.flag("dormant");
    Object object{thing, readDrive(field, game)};
    if (!board.contains(thing.area())) {
        if (!field.flag("aloft"))
            field["at"].fail("this is off the board");
        // Nothing rests there.
        object.drive.flight.edit();
    }
    return object;
}

Json objectJson(const Object& object, Area board, const Game& game) {
    Json json{{"id", numberOf(object.id)},
              {"kind", game.kind(object.kind).name},
              {"at", pointJson(object.position)}};
    if (object.formerKind != object.kind)
        json["was"] = game.kind(object.formerKind).name;
    if (object.size != Size{})
        json["size"] = sizeJson(object.size);
    if (object.home != object.cell())
        json["home"] = cellJson(object.home);
    putDirection(json, "facing", object.facing);
    if (object.slant != 0)
        json["slant"] = fixedJson(object.slant);
    if (object.isPiece())
        json["span"] = thousandthsJson(object.span);
    if (object.dormant)
        json["dormant"] = true;
    if (!board.contains(object.area()))
        json["aloft"] = true;
    putDrive(json, object.drive, game);
    return json;
}

Event readEvent(const Field& field, Area board, const Game& game) {
    field.allowOnly({"trigger", "mover", "other", "newcomers", "direction", "side", "allSides", "key",
                     "counter", "group", "value", "once", "clock", "cell", "course", "normal", "line"});
    const auto readThing = [&](const Field& thing) -> Thing {
        return readObject(thing, board, game).thing();
    };
    Event event{readCause(field["trigger"])};
    if (event.cause == Cause::Unasked)
        field["trigger"].fail("a demonstration needs its cause");
    if (!mayLackMover(event.cause) || field.find("mover"))
        event.mover = readThing(field["mover"]);
    if (hasOther(event.cause))
        event.other = readThing(field["other"]);
    for (const Field& newcomer : field.itemsOf("newcomers", limits::kinds))
        event.newcomers.push_back(readThing(newcomer));
    for (const auto& member : eventDirections)
        event.*member.value = directionOrNone(field, member.name);
    if (event.cause == Cause::Press || event.cause == Cause::Release)
        event.key = readKey(field["key"]);
    if (event.cause == Cause::Counter)
        event.counter = readCounter(field["counter"], game);
    if (event.cause == Cause::Gone || field.find("group"))
        event.group = readGroup(field["group"], game);
    if (event.cause == Cause::Timer)
        event.value = field["value"].integer(1, limits::timerTicks);
    else if (const std::optional<Field> value = field.find("value"))
        event.value = readCounterValue(*value);
    event.once = field.flag("once");
    if (const std::optional<Field> clock = field.find("clock"))
        event.clock = static_cast<RuleId>(clock->integer(1, limits::counterValue));
    if (const std::optional<Field> cell = field.find("cell"))
        event.cell = cell->cell(limits::boardSide);
    readExactParts(event, field, board);
    return event;
}

Json eventJson(const Event& event, Area board, const Game& game) {
    Json json{{"trigger", nameOf(event.cause)}};
    if (event.mover.exists())
        json["mover"] = objectJson({event.mover, {}}, board, game);
    if (event.other.exists())
        json["other"] = objectJson({event.other, {}}, board, game);
    for (const Thing& newcomer : event.newcomers)
        json["newcomers"].push_back(objectJson({newcomer, {}}, board, game));
    for (const auto& member : eventDirections)
        putDirection(json, member.name, event.*member.value);
    if (event.cause == Cause::Press || event.cause == Cause::Release)
        json["key"] = nameOf(event.key);
    if (event.cause == Cause::Counter)
        json["counter"] = game.counter(event.counter).name;
    if (event.group != Group{})
        json["group"] = groupJson(event.group, game);
    if (event.value != 0)
        json["value"] = event.value;
    if (event.once)
        json["once"] = true;
    if (event.clock != RuleId::None)
        json["clock"] = numberOf(event.clock);
    if (!event.cell.isZero())
        json["cell"] = cellJson(event.cell);
    putExactParts(json, event);
    return json;
}

} // namespace understudy
