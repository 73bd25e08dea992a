#include "core/engine/flight.h"

#include "core/engine/hash.h"
#include "core/model/fixed.h"

#include <cstring>

namespace understudy {
namespace {

/// Measured from the start of the leg, so that rounding never adds up and a closed curve stays closed.
Point pointAlong(Point leg, Fixed done, Fixed length) {
    return {static_cast<Fixed>(std::int64_t{leg.x} * done / length),
            static_cast<Fixed>(std::int64_t{leg.y} * done / length)};
}

void addTour(Hasher& hasher, const Tour& tour) {
    if (!tour.curve) {
        hasher.add(0);
        return;
    }
    hasher.add(tour.curve->legs.size()).add(static_cast<int>(tour.leg), tour.done);
    for (const Point leg : tour.curve->legs)
        hasher.add(leg);
}

int numberOrNone(std::optional<Key> key) { return key ? static_cast<int>(*key) : -1; }

int bitsOfFloat(float number) {
    int bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
}

} // namespace

Point Tour::advance(Fixed cells, bool repeats) {
    Point move;
    // A curve far shorter than a tick's travel is not gone round more than once.
    for (std::size_t legs = 0; curve && cells > 0 && legs <= curve->legs.size(); ++legs) {
        const Point way = curve->legs[leg];
        const Fixed length = lengthOf(way);
        const Fixed reached = std::min(length, done + cells);
        move = move + pointAlong(way, reached, length) - pointAlong(way, done, length);
        cells -= reached - done;
        done = reached;
        if (done < length)
            break;
        done = 0;
        leg = (leg + 1) % curve->legs.size();
        if (leg == 0 && !repeats)
            curve = {};
    }
    return move;
}

std::uint64_t behaviourHashOf(const Flight& flight) {
    Hasher hasher;
    hasher.add(flight.course).add(flight.velocity).add(flight.spin, flight.carried);
    addTour(hasher, flight.errand);
    addTour(hasher, flight.route);
    hasher.add(flight.underWay).add(flight.restless).add(flight.thrown).add(flight.passing.size());
    hasher.add(flight.stillTicks, flight.airTicks).add(flight.jumps, numberOrNone(flight.risesOn));
    if (flight.struggleTicks > 0)
        hasher.add(flight.struggleTicks);
    for (const Brush& brush : flight.brushes)
        hasher.add(packed(brush.kind ? numberOf(*brush.kind) + 1 : 0, brush.side));
    if (const Jump& early = flight.early; flight.earlyTicks > 0)
        hasher.add(flight.earlyTicks, early.rise)
            .add(early.across.value_or(0), numberOrNone(early.key))
            .add(early.footing);
    return hasher.result();
}

std::uint64_t hashOf(const Flight& flight) {
    Hasher hasher;
    hasher.add(behaviourHashOf(flight)).add(flight.moved);
    for (const ObjectId id : flight.passing)
        hasher.add(id);
    for (const Push& push : flight.pushes)
        hasher.add(push.other).add(push.feature).add(bitsOfFloat(push.apart), bitsOfFloat(push.sideways));
    return hasher.result();
}

} // namespace understudy
