#include "core/format/gesture_json.h"

#include "core/actions/value_words.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

/// In the order of the `Gesture` variant.
constexpr std::array<std::string_view, std::variant_size_v<Gesture>> gestureSpellings{
    "drag", "put",  "delete", "spawn", "become", "count", "win",    "lose",
    "turn", "pace", "attach", "all",   "dice",   "sound", "message"};
constexpr std::array<std::string_view, 5> diceNames{"anywhere", "row", "column", "one", "sometimes"};

std::vector<Spot> readSpots(const Field& field) {
    std::vector<Spot> spots;
    for (const Field& spot : field.items(1, limits::dragPoints))
        spots.push_back(spot.spot(limits::dragCells));
    return spots;
}

constexpr std::string_view pointerName = "pointer";

ObjectId readLeader(const Field& field, const ReadObject& readObject) {
    return field.isText() && field.text() == pointerName ? ObjectId::None : readObject(field);
}

struct GestureFields {
    const Game& game;

    Json operator()(const gesture::Drag& drag) const {
        Json path = Json::array();
        for (const Spot spot : drag.path)
            path.push_back({tidyNumber(spot.x), tidyNumber(spot.y)});
        return {{"object", numberOf(drag.object)}, {"path", std::move(path)}};
    }
    Json operator()(gesture::Put put) const {
        return {{"object", numberOf(put.object)}, {"at", pointJson(Point::of(put.at) + put.fine)}};
    }
    Json operator()(gesture::Delete remove) const { return {{"object", numberOf(remove.object)}}; }
    Json operator()(gesture::Add add) const {
        return {{"kind", game.kind(add.kind).name}, {"at", pointJson(Point::of(add.at) + add.fine)}};
    }
    Json operator()(gesture::Change change) const {
        return {{"object", numberOf(change.object)}, {"kind", game.kind(change.kind).name}};
    }
    Json operator()(gesture::Count count) const {
        Json json{{"counter", game.counter(count.counter).name},
                  {count.mode == gesture::Count::Mode::By ? "by" : "to", count.amount}};
        if (count.object != ObjectId::None)
            json["object"] = numberOf(count.object);
        return json;
    }
    Json operator()(gesture::Win win) const {
        return win.winner == Winner{} ? Json::object() : Json{{"winner", winnerJson(win.winner, game)}};
    }
    Json operator()(gesture::Lose /*lose*/) const { return Json::object(); }
    Json operator()(gesture::Turn turn) const {
        Json json{{"object", numberOf(turn.object)}, {"facing", directionName(turn.facing)}};
        if (turn.slant != 0)
            json["slant"] = turn.slant;
        return json;
    }
    Json operator()(gesture::Pace pace) const {
        return {{"object", numberOf(pace.object)}, {"percent", pace.percent}};
    }
    Json operator()(gesture::Attach attach) const {
        return {{"object", numberOf(attach.object)},
                {"to", attach.to == ObjectId::None ? Json(pointerName) : Json(numberOf(attach.to))}};
    }
    Json operator()(gesture::All all) const { return {{"object", numberOf(all.object)}}; }
    Json operator()(const gesture::Sound& sound) const { return {{"name", sound.name}}; }
    Json operator()(const gesture::Message& message) const { return {{"text", message.text}}; }
    Json operator()(gesture::Dice dice) const {
        Json json{{"how", diceNames.at(static_cast<std::size_t>(dice.how))}};
        if (dice.object != ObjectId::None)
            json["object"] = numberOf(dice.object);
        return json;
    }
};

} // namespace

std::span<const std::string_view> gestureNames() { return gestureSpellings; }

gesture::Count readCountAmount(const Field& field, const ReadObject& readObject) {
    field.allowOnly({"do", "say", "counter", "by", "to", "object", "start"});
    const bool sets = field.find("to").has_value();
    if (sets == field.find("by").has_value())
        field.fail(R"(a count needs either "by" or "to")");
    const std::optional<Field> object = field.find("object");
    return {{},
            sets ? gesture::Count::Mode::To : gesture::Count::Mode::By,
            readCounterValue(field[sets ? "to" : "by"]),
            object ? readObject(*object) : ObjectId::None};
}

Gesture readGesture(const Field& field, const Game& game, const ReadObject& readObject) {
    const std::string_view name = gestureSpellings.at(field["do"].choice(gestureSpellings));
    if (name == "drag") {
        field.allowOnly({"do", "say", "object", "path"});
        return gesture::Drag{readObject(field["object"]), readSpots(field["path"])};
    }
    if (name == "put") {
        field.allowOnly({"do", "say", "object", "at"});
        const ObjectId object = readObject(field["object"]);
        const Point at = readPoint(field["at"], limits::dragCells);
        return gesture::Put{object, at.cell(), at.fine()};
    }
    if (name == "delete") {
        field.allowOnly({"do", "say", "object"});
        return gesture::Delete{readObject(field["object"])};
    }
    if (name == "spawn") {
        field.allowOnly({"do", "say", "kind", "at"});
        const KindId kind = readKind(field["kind"], game);
        const Point at = readPoint(field["at"], limits::dragCells);
        return gesture::Add{kind, at.cell(), at.fine()};
    }
    if (name == "become") {
        field.allowOnly({"do", "say", "object", "kind"});
        return gesture::Change{readObject(field["object"]), readKind(field["kind"], game)};
    }
    if (name == "count") {
        gesture::Count count = readCountAmount(field, readObject);
        count.counter = readCounter(field["counter"], game);
        return count;
    }
    if (name == "win") {
        field.allowOnly({"do", "say", "winner"});
        const std::optional<Field> winner = field.find("winner");
        return gesture::Win{winner ? readWinner(*winner, game) : Winner{}};
    }
    if (name == "turn") {
        field.allowOnly({"do", "say", "object", "facing", "slant"});
        const std::optional<Field> slant = field.find("slant");
        return gesture::Turn{readObject(field["object"]), readDirection(field["facing"]),
                             slant ? slant->integer(-limits::halfTurn, limits::halfTurn) : 0};
    }
    if (name == "pace") {
        field.allowOnly({"do", "say", "object", "percent"});
        return gesture::Pace{readObject(field["object"]),
                             field["percent"].integer(limits::slowestPace, limits::fastestPace)};
    }
    if (name == "attach") {
        field.allowOnly({"do", "say", "object", "to"});
        return gesture::Attach{readObject(field["object"]), readLeader(field["to"], readObject)};
    }
    if (name == "all") {
        field.allowOnly({"do", "say", "object"});
        return gesture::All{readObject(field["object"])};
    }
    if (name == "dice") {
        field.allowOnly({"do", "say", "object", "how"});
        const std::optional<Field> object = field.find("object");
        return gesture::Dice{object ? readObject(*object) : ObjectId::None,
                             field["how"].oneOf<gesture::Dice::How>(diceNames)};
    }
    if (name == "sound") {
        field.allowOnly({"do", "say", "name"});
        return gesture::Sound{field["name"].name()};
    }
    if (name == "message") {
        field.allowOnly({"do", "say", "text"});
        return gesture::Message{field["text"].message()};
    }
    field.allowOnly({"do", "say"});
    return gesture::Lose{};
}

Json gestureJson(const Gesture& gesture, const Game& game) {
    Json json{{"do", gestureSpellings.at(gesture.index())}};
    json.update(std::visit(GestureFields{game}, gesture));
    return json;
}

} // namespace understudy
