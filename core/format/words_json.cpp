#include "core/format/words_json.h"

#include "core/actions/value_words.h"
#include "core/model/fixed.h"
#include "core/model/limits.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::array<std::string_view, causeCount> causeNames{
    "start",   "press", "release", "blocked", "edge",    "touch", "separate", "gone",
    "counter", "click", "timer",   "covered", "pattern", "rest",  "stroke",   "unasked"};
constexpr std::array<std::string_view, 7> familyNames{"line",     "corners", "arc",   "orbit",
                                                      "parabola", "wave",    "spline"};
constexpr std::array<std::string_view, 3> footingNames{"ground", "double", "anywhere"};
constexpr std::array<std::string_view, 3> stanceNames{"here", "always", "either"};
constexpr std::array<std::string_view, 2> winnerNames{"player", "highest-score"};

template <typename Id> Id known(std::optional<Id> id, const Field& field, const std::string& what) {
    if (!id)
        field.fail("there is no " + what + " called " + quote(field.text()));
    return *id;
}

} // namespace

KindId readKind(const Field& field, const Game& game) {
    return known(game.kindNamed(field.text()), field, "kind");
}

CounterId readCounter(const Field& field, const Game& game) {
    return known(game.counterNamed(field.text()), field, "counter");
}

int readCounterValue(const Field& field) {
    return field.integer(-limits::counterValue, limits::counterValue);
}

Key readKey(const Field& field) {
    const std::optional<Key> key = keyNamed(field.text());
    if (!key)
        field.fail(quote(field.text()) + " is not one of Left, Right, Up, Down, Space, or A to Z");
    return *key;
}

ObjectId readObjectId(const Field& field) {
    return static_cast<ObjectId>(field.whole(1, std::numeric_limits<std::uint32_t>::max()));
}

Group readGroup(const Field& field, const Game& game) {
    if (field.isText())
        return Group::of(readKind(field, game));
    field.allowOnly({"family", "anything"});
    if (field.flag("anything"))
        return Group::anything();
    return Group::of(known(game.familyNamed(field["family"].text()), field["family"], "family"));
}

Json groupJson(Group group, const Game& game) {
    if (group.scope == Group::Scope::Anything)
        return {{"anything", true}};
    return group.scope == Group::Scope::Family ? Json{{"family", game.nameOf(group)}}
                                               : Json(game.nameOf(group));
}

Cell readDirection(const Field& field) {
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if ((x != 0 || y != 0) && directionName({x, y}) == field.text())
                return {x, y};
    field.fail(quote(field.text()) + " is not a direction, such as left or up-right");
}

Shared<Path> readPath(const Field& field) {
    Path path;
    for (const Field& hop : field.items(1, limits::pathHops))
        path.push_back(readDirection(hop));
    return Shared(std::move(path));
}

Json pathJson(const Path& path) {
    Json json = Json::array();
    for (const Cell hop : path)
        json.push_back(directionName(hop));
    return json;
}

Json cellJson(Cell cell) { return Json::array({cell.x, cell.y}); }

Cell readNearestCell(const Field& field) {
    const Spot spot = field.spot(limits::dragCells);
    return {static_cast<int>(std::lround(spot.x)), static_cast<int>(std::lround(spot.y))};
}

Fixed readFixed(const Field& field, int reach) { return nearestFixed(field.number(-reach, reach)); }

Json fixedJson(Fixed fixed) {
    double scale = 1;
    while (nearestFixed(std::round(realOf(fixed) * scale) / scale) != fixed && scale < fixedOne)
        scale *= 10;
    return tidyNumber(std::round(realOf(fixed) * scale) / scale);
}

Point readPoint(const Field& field, int reach) { return pointOf(field.spot(reach)); }

Json pointJson(Point point) { return Json::array({fixedJson(point.x), fixedJson(point.y)}); }

Shared<Curve> readCurve(const Field& field) {
    field.allowOnly({"shape", "legs"});
    Curve curve{field["shape"].oneOf<Curve::Family>(familyNames)};
    for (const Field& leg : field["legs"].items(1, limits::pathHops)) {
        curve.legs.push_back(readPoint(leg, 2 * limits::dragCells));
        if (curve.legs.back().isZero())
            leg.fail("a leg must go somewhere");
    }
    return Shared(std::move(curve));
}

Json curveJson(const Curve& curve) {
    Json json{{"shape", familyNames.at(static_cast<std::size_t>(curve.family))}};
    for (const Point leg : curve.legs)
        json["legs"].push_back(pointJson(leg));
    return json;
}

Size readSize(const Field& field) {
    const std::vector<Field> sides = field.items(2, 2);
    return {sides[0].integer(1, limits::kindSide), sides[1].integer(1, limits::kindSide)};
}

Json sizeJson(Size size) { return cellJson({size.width, size.height}); }

Json tidyNumber(double number) {
    return number == std::floor(number) ? Json(std::lround(number)) : Json(number);
}

int readThousandths(const Field& field, int most) {
    return static_cast<int>(std::lround(field.number(0, most) * milliCellsPerCell));
}

Json thousandthsJson(int thousandths) {
    return tidyNumber(static_cast<double>(thousandths) / milliCellsPerCell);
}

Footing readFooting(const Field& field) { return field.oneOf<Footing>(footingNames); }
std::string_view nameOf(Footing footing) { return footingNames.at(static_cast<std::size_t>(footing)); }

Cause readCause(const Field& field) { return field.oneOf<Cause>(causeNames); }
std::string_view nameOf(Cause cause) { return causeNames.at(static_cast<std::size_t>(cause)); }

Stance readStance(const Field& field) { return field.oneOf<Stance>(stanceNames); }

std::string_view nameOf(Stance stance) { return stanceNames.at(static_cast<std::size_t>(stance)); }

Winner readWinner(const Field& field, const Game& game) {
    if (field.isText())
        return {field.choice(winnerNames) == 0 ? Winner::By::Nobody : Winner::By::HighestCounter};
    field.allowOnly({"kind"});
    return {Winner::By::Kind, readKind(field["kind"], game)};
}

Json winnerJson(Winner winner, const Game& game) {
    if (winner.by == Winner::By::Kind)
        return {{"kind", game.kind(winner.kind).name}};
    return winnerNames.at(winner.by == Winner::By::Nobody ? 0 : 1);
}

} // namespace understudy
