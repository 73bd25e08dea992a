#include "core/format/action_json.h"

#include "core/actions/value_words.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Way::From::Fixed)> wayNames{
    "bounce",    "pushed",    "onward",      "reverse",      "turn-right",
    "turn-left", "open-side", "flip-across", "flip-up-down", "steered"};
constexpr std::array<std::string_view, 3> axesNames{"both", "across", "up-down"};
constexpr std::array<std::string_view, 7> placeNames{"round-the-edge", "far-side", "home",    "partner",
                                                     "twin",           "here",     "anywhere"};
constexpr std::array<std::string_view, 2> partyNames{"mover", "other"};

Group readMembers(const Field& field, const Game& game) {
    const Group group = readGroup(field, game);
    if (group.scope == Group::Scope::Anything)
        field.fail("a role needs a kind or a family");
    return group;
}

Role readAnyRole(const Field& field, const Game& game) {
    if (field.isText())
        return {field.choice(partyNames) == 0 ? Role::Who::Mover : Role::Who::Other};
    if (const std::optional<Field> all = field.find("all")) {
        field.allowOnly({"all"});
        return {Role::Who::All, readMembers(*all, game)};
    }
    if (const std::optional<Field> added = field.find("new")) {
        field.allowOnly({"new", "spawn"});
        return {Role::Who::Added, readMembers(*added, game), {}, field["spawn"].integer(0, limits::gestures)};
    }
    if (const std::optional<Field> one = field.find("one")) {
        field.allowOnly({"one"});
        return {Role::Who::One, readMembers(*one, game)};
    }
    field.allowOnly({"all", "new", "one", "neighbour", "offset", "of", "turns"});
    const std::optional<Field> anchor = field.find("of");
    return {Role::Who::Neighbour,
            readMembers(field["neighbour"], game),
            field["offset"].cell(limits::boardSide),
            0,
            anchor ? readMembers(*anchor, game) : Group{},
            field.flag("turns")};
}

Way readWay(const Field& field) {
    if (field.isObject()) {
        field.allowOnly({"way", "slant"});
        Way way = readWay(field["way"]);
        way.slant = field["slant"].integer(-limits::halfTurn, limits::halfTurn);
        return way;
    }
    if (contains(wayNames, field.text()))
        return {field.oneOf<Way::From>(wayNames)};
    return {Way::From::Fixed, readDirection(field)};
}

Json wayJson(const Way& way) {
    if (way.slant != 0)
        return {{"way", wayJson({way.from, way.direction})}, {"slant", way.slant}};
    if (way.from == Way::From::Fixed)
        return directionName(way.direction);
    return wayNames.at(static_cast<std::size_t>(way.from));
}

const char* fieldOf(Place::From from) {
    if (from == Place::From::Ahead)
        return "ahead";
    return from == Place::From::InRow ? "row" : "column";
}

Place placeAt(Place::From from, const Field& offset, KindId kind = {}) {
    const Point point = readPoint(offset, limits::boardSide);
    return {from, point.cell(), kind, point.fine()};
}

Place readPlace(const Field& field, const Game& game) {
    if (field.isText())
        return {field.oneOf<Place::From>(placeNames)};
    if (const std::optional<Field> cell = field.find("cell")) {
        field.allowOnly({"cell"});
        return placeAt(Place::From::Board, *cell);
    }
    for (const Place::From from : {Place::From::InRow, Place::From::InColumn, Place::From::Ahead})
        if (const std::optional<Field> offset = field.find(fieldOf(from))) {
            field.allowOnly({fieldOf(from)});
            if (from == Place::From::Ahead)
                return placeAt(from, *offset);
            const int line = offset->integer(0, limits::boardSide);
            return {from, from == Place::From::InRow ? Cell{0, line} : Cell{line, 0}};
        }
    field.allowOnly({"cell", "offset", "from", "row", "column", "ahead"});
    const Field offset = field["offset"];
    const std::optional<Field> from = field.find("from");
    return from ? placeAt(Place::From::Thing, offset, readKind(*from, game))
                : placeAt(Place::From::Self, offset);
}

Json placeJson(const Place& place, const Game& game) {
    const Json offset = pointJson(Point::of(place.offset) + place.fine);
    switch (place.from) {
    case Place::From::Board:
        return {{"cell", offset}};
    case Place::From::InRow:
    case Place::From::InColumn:
        return {{fieldOf(place.from), place.offset.x + place.offset.y}};
    case Place::From::Ahead:
        return {{fieldOf(place.from), offset}};
    case Place::From::Self:
        return {{"offset", offset}};
    case Place::From::Thing:
        return {{"offset", offset}, {"from", game.kind(place.kind).name}};
    default:
        return placeNames.at(static_cast<std::size_t>(place.from));
    }
}

Value readValue(const Field& field, ParameterType type, const Trigger& trigger, const Game& game) {
    switch (type) {
    case ParameterType::Heading:
    case ParameterType::Stride:
    case ParameterType::Facing:
        return readWay(field);
    case ParameterType::Percent:
        return field.integer(-limits::fastestPace, limits::fastestPace);
    case ParameterType::Quarry:
        field.allowOnly({"all"});
        return readRole(field, trigger, game);
    case ParameterType::Leader:
        return readRole(field, trigger, game);
    case ParameterType::Cells:
        return field.integer(1, limits::pathHops);
    case ParameterType::Path:
        return readPath(field);
    case ParameterType::Move:
    case ParameterType::Site:
        return readPlace(field, game);
    case ParameterType::Kind:
        return readKind(field, game);
    case ParameterType::Counter:
        return readCounter(field, game);
    case ParameterType::Sound:
        return Shared(field.name());
    case ParameterType::Text:
        return Shared(field.message());
    case ParameterType::Winner:
        return readWinner(field, game);
    case ParameterType::Curve:
        return readCurve(field);
    case ParameterType::Spin:
        return field.integer(-limits::degreesPerSecond, limits::degreesPerSecond);
    case ParameterType::Height:
        return readThousandths(field, limits::jumpHeight / milliCellsPerCell);
    case ParameterType::Speed:
        return readThousandths(field, limits::cellsPerSecond);
    case ParameterType::Footing:
        return static_cast<int>(readFooting(field));
    case ParameterType::Axes:
        return static_cast<int>(field.choice(axesNames));
    case ParameterType::Ink:
        return field.integer(1, limits::inkCells);
    case ParameterType::Change:
    case ParameterType::Number:
        break;
    }
    return readCounterValue(field);
}

struct ValueJson {
    const Game& game;
    ParameterType type;

    Json operator()(int number) const {
        if (type == ParameterType::Height || type == ParameterType::Speed)
            return thousandthsJson(number);
        if (type == ParameterType::Footing)
            return nameOf(static_cast<Footing>(number));
        return type == ParameterType::Axes ? Json(axesNames.at(static_cast<std::size_t>(number)))
                                           : Json(number);
    }
    Json operator()(const Shared<Curve>& curve) const { return curveJson(*curve); }
    Json operator()(const Way& way) const { return wayJson(way); }
    Json operator()(const Place& place) const { return placeJson(place, game); }
    Json operator()(const Shared<Path>& path) const { return pathJson(*path); }
    Json operator()(KindId kind) const { return game.kind(kind).name; }
    Json operator()(CounterId counter) const { return game.counter(counter).name; }
    Json operator()(Winner winner) const { return winnerJson(winner, game); }
    Json operator()(const Shared<std::string>& text) const { return *text; }
    Json operator()(const Role& role) const { return roleJson(role, game); }
};

const Verb& readVerb(const Field& field) {
    std::vector<std::string_view> names;
    for (const Verb* verb : vocabulary())
        names.push_back(verb->name);
    return *vocabulary()[field.choice(names)];
}

void checkRole(const Action& action, const Field& field) {
    const Role::Who who = action.role.who;
    if (action.verb->needs == (who == Role::Who::Game ? Verb::Needs::Object : Verb::Needs::Game))
        field.fail(quote(action.verb->name) + (who == Role::Who::Game ? " needs" : " takes no") + " \"who\"");
}

} // namespace

Role readRole(const Field& field, const Trigger& trigger, const Game& game) {
    const Role role = readAnyRole(field, game);
    const bool needsMover =
        role.who == Role::Who::Mover || (role.who == Role::Who::Neighbour && role.anchor == Group{});
    const bool hasMover = trigger.subject != Group{} || trigger.cause == Cause::Pattern;
    if ((needsMover && !hasMover) || (role.who == Role::Who::Other && !hasOther(trigger.cause)))
        field.fail("there is no such object in this rule's events");
    return role;
}

Json roleJson(const Role& role, const Game& game) {
    switch (role.who) {
    case Role::Who::All:
        return {{"all", groupJson(role.group, game)}};
    case Role::Who::Added:
        return {{"new", groupJson(role.group, game)}, {"spawn", role.spawn}};
    case Role::Who::One:
        return {{"one", groupJson(role.group, game)}};
    case Role::Who::Neighbour: {
        Json json{{"neighbour", groupJson(role.group, game)}, {"offset", cellJson(role.offset)}};
        if (role.anchor != Group{})
            json["of"] = groupJson(role.anchor, game);
        if (role.turns)
            json["turns"] = true;
        return json;
    }
    default:
        return partyNames.at(role.who == Role::Who::Mover ? 0 : 1);
    }
}

Action readAction(const Field& field, const Trigger& trigger, const Game& game) {
    Action action{&readVerb(field["do"]), {}, {}};
    std::vector<std::string_view> fields{"do", "who"};
    for (const Parameter& parameter : action.verb->parameters()) {
        fields.push_back(parameter.name);
        action.values.push_back(readValue(field[parameter.name], parameter.type, trigger, game));
    }
    field.allowOnly(fields);
    if (const std::optional<Field> who = field.find("who"))
        action.role = readRole(*who, trigger, game);
    checkRole(action, field);
    return action;
}

Json actionJson(const Action& action, const Game& game) {
    Json json{{"do", action.verb->name}};
    if (action.role.who != Role::Who::Game)
        json["who"] = roleJson(action.role, game);
    auto value = action.values.begin();
    for (const Parameter& parameter : action.verb->parameters())
        json[std::string(parameter.name)] = std::visit(ValueJson{game, parameter.type}, *value++);
    return json;
}

} // namespace understudy
