#include "learning/teaching/advice/free_guesses.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/rules/aim.h"

namespace understudy {
namespace {

/// A drag of so many cells shows a direction plainly.
constexpr Fixed guessedCells = fixedOf(2);

gesture::Drag dragOn(const Thing& thing, const Curve& curve) {
    return {thing.id, cornersOf(curve, spotOf(thing.position))};
}

Curve lineAlong(Point unit, Fixed cells = guessedCells) { return {.legs = {scaled(unit, cells)}}; }

/// The curve that shows the action, if one can be told without trying it.
std::optional<Curve> curveShowing(const Action& action) {
    if (action.values.empty() || action.verb->aspect == Aspect::Facing)
        return std::nullopt;
    if (const auto* curve = std::get_if<Shared<Curve>>(&action.values.front()))
        return **curve;
    const auto* way = std::get_if<Way>(&action.values.front());
    if (way == nullptr || way->from != Way::From::Fixed)
        return std::nullopt;
    return lineAlong(exactWayOf(way->direction, way->slant));
}

/// Of so many degrees clockwise, what a spin or a turn comes to; 0 for any other action.
int turnOf(const Action& action) {
    constexpr int shownSpin = 45;
    if (action.verb == &verbs::spin)
        return std::get<int>(action.values.front()) > 0 ? shownSpin : -shownSpin;
    if (action.verb != &verbs::face)
        return 0;
    const Way& way = std::get<Way>(action.values.front());
    if (way.from == Way::From::TurnRight || way.from == Way::From::TurnLeft)
        return way.from == Way::From::TurnRight ? 90 : -90;
    return way.from == Way::From::Onward ? way.slant : 0;
}

bool bouncesOffAnything(KindId kind, const Rulebook& rules) {
    return anyOf(rules.game().rules, [&](const Rule& rule) {
        return rules.covers(rule.trigger.subject, kind) && anyAction(rule, [](const Action& action) {
                   return action.role.who == Role::Who::Mover &&
                          (contains(action.values, Value(Way{Way::From::Bounce})) ||
                           contains(action.values, Value(Way{Way::From::Steered})));
               });
    });
}

} // namespace

void addMirrorImage(Answer& answer, const Action& action, const Thing& thing, Key key,
                    const Rulebook& rules) {
    if (const int turn = turnOf(action); turn != 0) {
        const Way way = fixedWayOf(turnedBy(thing.bearing(), unitAt(fixedOf(-turn))));
        answer.gestures.emplace_back(gesture::Turn{thing.id, way.direction, way.slant});
        return;
    }
    std::optional<Curve> curve = curveShowing(action);
    const bool isSideways = wayOf(key).x != 0;
    // Down is no mirror image of up to what falls.
    if (!curve || (!isSideways && rules.kind(thing.kind).falls()))
        return;
    for (Point& leg : curve->legs)
        leg = isSideways ? Point{-leg.x, leg.y} : Point{leg.x, -leg.y};
    answer.gestures.emplace_back(dragOn(thing, *curve));
    answer.repeat = answer.repeat || action.verb->aspect == Aspect::Course;
}

std::optional<Answer> freeGuessForObstacle(const Event& event, const World& world, const Rulebook& rules) {
    const bool falls = rules.kind(event.mover.kind).falls();
    // Physics stops a body without being told, and what the player's body runs into could be anything.
    if (rules.traits(event.mover.kind).steered)
        return falls ? std::nullopt : std::optional(Answer{{stopOf(event.mover)}});
    const std::optional<Object> mover = world.find(event.mover);
    if (!mover || !bouncesOffAnything(event.mover.kind, rules) || (falls && event.side.y != 0))
        return std::nullopt;
    const Point going = mover->drive.heading.isZero() ? courseOf(event) : mover->drive.exactHeading();
    const Point away = along(going, normalOf(event)) > 0 ? reflected(going, normalOf(event)) : going;
    return Answer{{dragOn(event.mover, lineAlong(away))}, true};
}

gesture::Drag stopOf(const Thing& thing) { return {thing.id, {spotOf(thing.position)}}; }

} // namespace understudy
