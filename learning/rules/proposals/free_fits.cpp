// How far off a hand may be, and still have meant it.
#include "learning/rules/proposals/free_fits.h"

#include "core/engine/gravity.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/tosses.h"

#include <cmath>

namespace understudy {
namespace {

constexpr Fit metIf(bool holds) { return holds ? Fit::Exact : Fit::No; }

/// In degrees. People are poor at judging a reflection, and good at a line that they can see.
struct Leeway {
    double exact = 0;
    double close = 0;
};

constexpr Leeway leewayOf(const Way& way) {
    switch (way.from) {
    case Way::From::Bounce:
        return {31, 180};
    case Way::From::Steered:
        return {20, 180};
    case Way::From::Mover:
        return {way.slant == 0 ? 25.0 : 10.0};
    case Way::From::Onward:
        return {way.slant == 0 ? 20.0 : 10.0};
    case Way::From::Fixed:
        return {10};
    default:
        return {16};
    }
}

/// A bounce, however rough, leaves what was hit.
bool leavesObstacle(const Aim& aim, const Event& event) {
    return leadsAway(aim.way, aim.object.id == event.mover.id ? normalOf(event) : -normalOf(event));
}

Fit fitOfDirection(Point got, const Way& way, const Aim& aim, const Event& event) {
    if (got.isZero())
        return Fit::No;
    const double miss = degreesBetween(got, aim.way);
    const Leeway leeway = leewayOf(way);
    if (miss <= leeway.exact)
        return Fit::Exact;
    return miss <= leeway.close && leavesObstacle(aim, event) ? Fit::Close : Fit::No;
}

Point setOffBy(const Drive& drive) {
    if (!drive.heading.isZero())
        return drive.exactHeading();
    return drive.flight ? drive.flight->velocity : Point{};
}

Fit fitOfTour(const Tour& tour, const Aim& aim) {
    if (!tour.curve)
        return Fit::No;
    if (const Smoothed* own =
            findIf(aim.drag.curves, [&](const Smoothed& reading) { return reading.curve == *tour.curve; }))
        return own->fits ? Fit::Exact : Fit::Close;
    const Smoothed& shown = aim.drag.simplest();
    return metIf(strayBetween(*tour.curve, shown.curve) <= 0.4 + (0.04 * shown.length));
}

Fit fitOfStep(const Action& action, const Tour& tour, const Aim& aim, const Event& event) {
    if (!tour.curve)
        return Fit::No;
    const Point move = tour.curve->legs.front();
    const Way& way = std::get<Way>(action.values.front());
    // A push is as far as a push goes, but any other drag says exactly how far.
    const double leeway = way.from == Way::From::Fixed ? 0.15 : 0.5;
    if (std::abs(realOf(lengthOf(move)) - aim.drag.simplest().length) > leeway)
        return Fit::No;
    return fitOfDirection(move, way, aim, event);
}

Fit fitOfJump(const Action& action, const Flight& flight, const Aim& aim, const Lesson& lesson) {
    const double drawn = drawnHeightOf(aim) * milliCellsPerCell;
    const int height = std::get<int>(action.values.front());
    // A second jump, drawn from mid-air, is seldom quite like the first.
    const double leeway = footingOf(action) == Footing::Double && flight.jumps > 1 ? 0.2 : 0.05;
    const Fixed rise = riseFor(fixedOfThousandths(height), lesson.rules.kind(aim.kind));
    const bool waits = flight.earlyTicks > 0;
    const bool takesOff = waits ? looksGrounded(aim.object, lesson) : flight.velocity.y == -rise;
    if (!takesOff || std::abs(drawn - height) > std::max(50.0, leeway * height))
        return Fit::No;
    if (action.verb != &verbs::leap)
        return Fit::Exact;
    const Fixed across = waits ? flight.early.across.value_or(0) : flight.velocity.x - flight.carried;
    const double wanted = sidewaysOf(aim) * sidewaysSpeedOf(aim, lesson.rules);
    return metIf(std::abs(realOf(across) - wanted) <= 0.1 + (0.2 * std::abs(wanted)));
}

Fit fitOfPursuit(const Drive& drive, const Aim& aim) {
    if (drive.pursuit == Pursuit::Wander)
        return metIf(aim.way.isZero());
    const Thing& quarry = drive.pursuit == Pursuit::Flee ? aim.bearing.leaves : aim.bearing.nears;
    return metIf(quarry.exists() && drive.quarry == Group::of(quarry.kind));
}

} // namespace

Fit fitOfFreeMotion(const Action& action, const Object& object, const Aim& aim, const Lesson& lesson) {
    const Verb* verb = action.verb;
    const Drive& drive = object.drive;
    const Flight flight = drive.flight ? *drive.flight : Flight{};
    if (verb == &verbs::stop)
        return metIf(isHalted(drive));
    if (verb == &verbs::face)
        return metIf(degreesBetween(object.bearing(), aim.way) <= 8);
    // Other keys that are down have a say in what these two do.
    if (verb == &verbs::spin)
        return metIf(std::get<int>(action.values.front()) * senseOf(aim, lesson.event) > 0);
    if (verb == &verbs::steer)
        return metIf(std::get<Way>(action.values.front()).direction == aim.direction);
    if (verb == &verbs::thrust)
        return metIf(flight.controls.thrusts);
    if (verb == &verbs::aim)
        return metIf(aim.bearing.sights.exists() &&
                     degreesBetween(setOffBy(drive), aim.way) <= 2 * sightDegrees);
    if (verb == &verbs::go)
        return fitOfDirection(setOffBy(drive), std::get<Way>(action.values.front()), aim, lesson.event);
    if (verb == &verbs::step)
        return fitOfStep(action, flight.errand, aim, lesson.event);
    if (verb == &verbs::glide || verb == &verbs::loop)
        return fitOfTour(verb == &verbs::glide ? flight.errand : flight.route, aim);
    if (verb == &verbs::jump || verb == &verbs::leap)
        return fitOfJump(action, flight, aim, lesson);
    return fitOfPursuit(drive, aim);
}

bool isHalted(const Drive& drive) {
    return (!drive.movesByItself() || drive.followsPointer()) && !drive.hasErrand();
}

Fit fitOfPoints(Point got, Point wanted) {
    const Fixed apart = std::max(std::abs(got.x - wanted.x), std::abs(got.y - wanted.y));
    if (apart <= fixedOne / 2)
        return Fit::Exact;
    return apart <= 3 * fixedOne / 2 ? Fit::Close : Fit::No;
}

} // namespace understudy
