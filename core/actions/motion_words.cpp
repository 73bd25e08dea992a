#include "core/actions/motion_words.h"

#include "core/actions/value_words.h"
#include "core/model/fixed.h"

namespace understudy {

Sentence cellsWords(int thousandths) {
    const int tenths = (thousandths + 50) / 100;
    const std::string number =
        std::to_string(tenths / 10) + (tenths % 10 != 0 ? "." + std::to_string(tenths % 10) : "");
    return Sentence::fill(tenths == 10 ? "{0} cell" : "{0} cells", {number});
}

Sentence turnWords(int degrees) {
    return Sentence::fill(degrees < 0 ? "left by {0}°" : "right by {0}°",
                          {std::to_string(std::abs(degrees))});
}

Sentence bearingWords(const Way& way) {
    const int degrees = withinHalfTurn(degreesOf(Point::of(way.direction)) + fixedOf(way.slant)) / fixedOne;
    if (degrees % 45 == 0)
        return directionWords(nearestWay(unitAt(fixedOf(degrees))));
    const int fromLevel = std::min(std::abs(degrees), 180 - std::abs(degrees));
    return Sentence::fill("{0} and {1}° {2}",
                          {directionWords({std::abs(degrees) > 90 ? -1 : 1, 0}), std::to_string(fromLevel),
                           directionWords({0, degrees < 0 ? -1 : 1})});
}

Sentence withSlant(const Sentence& way, int degrees) {
    return degrees == 0 ? way : Sentence::fill("{0}, veering {1}", {way, turnWords(degrees)});
}

Sentence curveWords(const Curve& curve) {
    constexpr std::array<const char*, 7> names{
        "a straight line", "straight lines with corners", "an arc", "a circle", "the curve of a throw",
        "a wave",          "the curve as it was drawn"};
    if (curve.legs.size() == 2 && curve.legs.front() == -curve.legs.back())
        return "a line, there and back";
    return names.at(static_cast<std::size_t>(curve.family));
}

Sentence footingWords(Footing footing) {
    constexpr std::array<const char*, 3> words{
        " from the ground", " from the ground, and once more in the air", ", even in mid-air"};
    return words.at(static_cast<std::size_t>(footing));
}

Sentence axesWords(Axes axes) {
    if (axes == Axes::Both)
        return {};
    return axes == Axes::Across ? " from side to side" : " up and down";
}

} // namespace understudy
