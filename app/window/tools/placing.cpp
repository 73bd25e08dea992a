#include "app/window/tools/placing.h"

#include "core/engine/shapes.h"

#include <QGuiApplication>
#include <QtMath>

namespace understudy {
namespace {

constexpr double pullPixels = 7;
/// However small the cells, most of each is left for places that are meant exactly.
constexpr double strongestPull = 0.2;
constexpr int besideCells = 1;
/// What a place is rounded to, with the pull and without.
constexpr double handSteps = 20;
constexpr double exactSteps = 100;

struct NeatAngles {
    double every = 0;
    double pull = 0;
};
constexpr std::array neatAngles{NeatAngles{45, 7}, NeatAngles{15, 4}};

/// The positions that would line the thing's middle up with that of something beside it.
std::vector<Spot> linedUpPositions(const Thing& thing, Spot wanted, const Question& question) {
    const Area around = Area{pointOf(wanted).cell(), thing.size}.grown(besideCells);
    std::vector<Spot> positions;
    for (const Thing& other : question.sketch.shown().thingsIn(around))
        if (other.id != thing.id && !other.isPiece() && !question.rules.kind(other.kind).isGround())
            positions.push_back(spotOf(other.centre() - (thing.centre() - thing.position)));
    return positions;
}

double pulledAlong(double Spot::*axis, Spot wanted, const std::vector<Spot>& magnets, double reach) {
    const auto distance = [&](Spot magnet) { return std::abs(magnet.*axis - wanted.*axis); };
    const Spot nearest = std::ranges::min(magnets, {}, distance);
    return distance(nearest) <= reach ? nearest.*axis : std::round(wanted.*axis * handSteps) / handSteps;
}

Spot pulled(const Thing& thing, Spot wanted, const Question& question, const Viewport& view) {
    if (!isPullWanted())
        return {std::round(wanted.x * exactSteps) / exactSteps,
                std::round(wanted.y * exactSteps) / exactSteps};
    std::vector<Spot> magnets = linedUpPositions(thing, wanted, question);
    magnets.push_back({std::round(wanted.x), std::round(wanted.y)});
    const double reach = std::min(pullPixels / view.cell(), strongestPull);
    return {pulledAlong(&Spot::x, wanted, magnets, reach), pulledAlong(&Spot::y, wanted, magnets, reach)};
}

} // namespace

bool isPullWanted() { return !QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier); }

Point positionFor(const Thing& thing, Spot wanted, const Question& question, const Viewport& view) {
    const Area board = question.sketch.shown().area();
    if (!isOffGrid(thing, question.rules))
        return Point::of(board.fit({{qRound(wanted.x), qRound(wanted.y)}, thing.size}));
    const Spot at = pulled(thing, wanted, question, view);
    return pointOf({std::max(0.0, std::min<double>(at.x, board.right() - thing.size.width)),
                    std::max(0.0, std::min<double>(at.y, board.bottom() - thing.size.height))});
}

Cell emptyPlaceNear(const Thing& thing, const Question& question) {
    constexpr int farthest = 6;
    const World& world = question.sketch.shown();
    std::vector<Cell> places;
    forEachCell(Area{thing.cell(), {}}.grown(farthest), [&](Cell cell) {
        places.push_back(world.area().fit({cell, thing.size}));
    });
    return std::ranges::min(places, {}, [&](Cell place) {
        const auto isInTheWay = [&](const Thing& other) {
            return !question.rules.kind(other.kind).isGround();
        };
        const Cell offset = place - thing.cell();
        return std::pair(std::ranges::count_if(world.thingsIn(Area{place, thing.size}.grown(1)), isInTheWay),
                         dot(offset, offset));
    });
}

int degreesFor(Spot pull) {
    const double degrees = qRadiansToDegrees(std::atan2(pull.y, pull.x));
    for (const NeatAngles neat : neatAngles)
        if (const double nearest = std::round(degrees / neat.every) * neat.every;
            isPullWanted() && std::abs(nearest - degrees) <= neat.pull)
            return qRound(nearest);
    return qRound(degrees);
}

} // namespace understudy
