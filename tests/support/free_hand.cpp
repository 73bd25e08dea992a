#include "tests/support/free_hand.h"

#include "core/model/fixed.h"

#include <cmath>
#include <numbers>

namespace understudy {
namespace {

/// From -1 to 1, and the same with every standard library.
double anyShare(std::mt19937& hand) { return (static_cast<double>(hand() % 2001) / 1000) - 1; }

} // namespace

Drawing drawingOf(const std::function<Spot(double)>& shape, int points) {
    Drawing drawing;
    drawing.reserve(static_cast<std::size_t>(points) + 1);
    for (int point = 0; point <= points; ++point)
        drawing.push_back(shape(static_cast<double>(point) / points));
    return drawing;
}

Drawing lineAt(double degrees, double cells) {
    const double radians = degrees * std::numbers::pi / 180;
    return drawingOf(
        [&](double share) {
            return Spot{share * cells * std::cos(radians), share * cells * std::sin(radians)};
        },
        8);
}

Drawing arcOf(double height, double width) {
    return drawingOf([&](double share) { return Spot{share * width, -4 * height * share * (1 - share)}; });
}

Drawing trembling(Drawing drawing, double tremor, std::mt19937& hand) {
    for (Spot& spot : std::span(drawing).subspan(1))
        spot = {spot.x + (tremor * anyShare(hand)), spot.y + (tremor * anyShare(hand))};
    return drawing;
}

void drawOn(Teacher& teacher, const Object& object, const Drawing& drawing) {
    const Spot from = spotOf(object.position);
    Json path = Json::array();
    for (const Spot spot : drawing)
        path.push_back({from.x + spot.x, from.y + spot.y});
    teacher.send("drag", {{"object", numberOf(object.id)}, {"path", std::move(path)}});
}

Object addBeside(Teacher& teacher, const std::string& kind, const std::string& beside, Spot offset) {
    const Spot from = whereIs(teacher, beside);
    const Json& reply =
        teacher.send("spawn", {{"kind", kind}, {"at", {from.x + offset.x, from.y + offset.y}}});
    return teacher.session().world().find(reply["object"].get<ObjectId>()).value();
}

Spot whereIs(const Teacher& teacher, const std::string& kind) {
    return spotOf(teacher.object(kind).position);
}

double heightReached(Teacher& teacher, const std::string& kind, int ticks) {
    const double start = whereIs(teacher, kind).y;
    double top = start;
    for (int tick = 0; tick < ticks; ++tick) {
        teacher.play(1);
        top = std::min(top, whereIs(teacher, kind).y);
    }
    return start - top;
}

Teacher heroOnAFloor() {
    Rows rows(17, std::string(24, ' '));
    rows.emplace_back("        @");
    rows.emplace_back(24, '#');
    Teacher teacher(toyGame(rows, "[]", R"({"hero": {"motion": "physical"}})"));
    teacher.start();
    teacher.play(5);
    return teacher;
}

double heightLearnedFrom(double height, double tremor, drags::Artist& artist) {
    const double width = std::copysign(artist.between(2, 6), artist.between(-1, 1));
    Teacher teacher = heroOnAFloor();
    teacher.nudge("Space");
    drawOn(teacher, "hero", artist.draw(drags::flight(height, width), {.deviation = tremor}));
    teacher.done();
    teacher.play(90);
    teacher.press("Space");
    return heightReached(teacher, "hero", 45);
}

} // namespace understudy
