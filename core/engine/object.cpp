#include "core/engine/object.h"
#include "core/model/fixed.h"

namespace understudy {

Point Thing::bearing() const {
    const Point unit = unitOf(turnedTo(facing, {1, 0}));
    return slant == 0 ? unit : turnedBy(unit, unitAt(slant));
}

void Thing::faceAlong(Point direction) {
    if (direction.isZero())
        return;
    facing = nearestWay(direction);
    slant = withinHalfTurn(degreesOf(direction) - degreesOf(Point::of(facing)));
}

Point Drive::exactHeading() const {
    return flight && nearestWay(flight->course) == heading ? flight->course : unitOf(heading);
}

Point Drive::exactCourse() const {
    if (flight && flight->route.curve)
        return unitOf(flight->route.curve->legs[flight->route.leg]);
    return route.path ? unitOf(course()) : exactHeading();
}

void Drive::headAlong(Point unit) {
    heading = nearestWay(unit);
    flight.edit().course = unit;
}

Cell Drive::nextHop() const {
    if (stridesLeft > 0)
        return stride;
    return errand.path ? (*errand.path)[errand.next] : course();
}

void Drive::countDown(int milliCellsPerSecond) {
    // What is left below zero is owed to the next hop of this tick, which keeps odd speeds exact.
    if (hopWait > 0)
        hopWait -= milliCellsPerSecond;
    retryWait = std::max(0, retryWait - milliCellsPerSecond);
    if (retryWait == 0)
        refused = {};
}

void Drive::finishHop() {
    hop = nextHop();
    // A thing that is wrapped round in the middle of a hop does not wait for two.
    hopWait = std::min(hopWait, 0) + hopTime;
    if (stridesLeft > 0) {
        if (--stridesLeft == 0)
            stride = {};
    } else if (errand.path) {
        if (++errand.next == errand.path->size())
            errand = {};
    } else if (route.path) {
        route.next = (route.next + 1) % route.path->size();
    } else {
        travel = heading;
    }
}

void Drive::dropErrand() {
    stride = {};
    stridesLeft = 0;
    errand = {};
    if (flight)
        flight.edit().errand = {};
}

void Drive::stop() {
    dropErrand();
    route = {};
    heading = wish = travel = {};
    pursuit = Pursuit::None;
    quarry = {};
    if (flight) {
        flight.edit().route = {};
        flight.edit().course = {};
    }
}

} // namespace understudy
