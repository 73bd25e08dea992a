#include "learning/rules/free_drag.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/snap.h"

#include <cmath>

namespace understudy {
namespace {

/// A hand that stays this near to where it began has not left its cell.
constexpr double stopReach = 0.5;
/// So small a bend is tremor, however short the line.
constexpr double tremorBow = 0.4;
/// An arm bows a line by up to this share of its length.
constexpr double armBow = 0.13;
/// The top of an arc may fall between two of the drag's points, and so be this much higher than either.
constexpr double overshoot = 1.03;
constexpr double halfAnEighth = 22.5;

/// How far the drag gets from the straight line between its ends.
double bowOf(std::span<const Spot> offsets) {
    const Spot end = offsets.back();
    const double squaredChord = (end.x * end.x) + (end.y * end.y);
    double bow = 0;
    for (const Spot spot : offsets) {
        const double share = std::clamp(((spot.x * end.x) + (spot.y * end.y)) / squaredChord, 0.0, 1.0);
        bow = std::max(bow, std::hypot(spot.x - (share * end.x), spot.y - (share * end.y)));
    }
    return bow;
}

Point roughWayOf(const FreeDrag& drag, std::span<const Spot> offsets) {
    const double chord = std::hypot(offsets.back().x, offsets.back().y);
    const bool isRough = chord >= stopReach && bowOf(offsets) <= std::max(tremorBow, armBow * chord);
    if (!drag.is(Curve::Family::Line) && !isRough)
        return {};
    const Smoothed* line =
        findIf(drag.curves, [](const Smoothed& each) { return each.curve.family == Curve::Family::Line; });
    return unitAt(fixedOf((line ? *line : drag.simplest()).degrees));
}

/// An arc can be fitted to any line, but is no other reading of it.
void dropWhatIsAsStraight(std::vector<Smoothed>& curves) {
    constexpr double unseen = 0.2;
    const auto isAsStraight = [&](const Smoothed& reading) {
        return reading.end != Spot{} && bowOf(cornersOf(reading.curve)) < unseen;
    };
    curves.erase(std::remove_if(curves.begin() + 1, curves.end(), isAsStraight), curves.end());
}

/// Where a traveller is after this share of the way.
Spot spotAlong(const std::vector<Spot>& corners, double share) {
    double left = share * lengthOf(corners);
    for (std::size_t next = 1; next < corners.size(); ++next) {
        const Spot from = corners[next - 1];
        const Spot to = corners[next];
        const double leg = std::hypot(to.x - from.x, to.y - from.y);
        if (left < leg)
            return {std::lerp(from.x, to.x, left / leg), std::lerp(from.y, to.y, left / leg)};
        left -= leg;
    }
    return corners.back();
}

} // namespace

bool FreeDrag::isArch() const {
    Spot travel;
    for (const Point leg : simplest().curve.legs)
        travel = {travel.x + std::abs(realOf(leg.x)), travel.y + std::abs(realOf(leg.y))};
    const Spot end = simplest().end;
    const auto isNoMoreThan = [](double gone, double needed) { return gone <= (1.15 * needed) + 1; };
    return toss && isNoMoreThan(travel.x, std::abs(end.x)) &&
           isNoMoreThan(travel.y, (2 * toss->height) + end.y);
}

FreeDrag freeDragOf(std::span<const Spot> path) {
    std::vector<Spot> offsets;
    offsets.reserve(path.size());
    for (const Spot spot : path)
        offsets.push_back({spot.x - path.front().x, spot.y - path.front().y});
    if (allOf(offsets, [](Spot spot) { return std::max(std::abs(spot.x), std::abs(spot.y)) < stopReach; }))
        return {};
    FreeDrag drag{smooth(offsets), tossOf(offsets)};
    if (drag.isStop())
        return {};
    if (!drag.toss && drag.is(Curve::Family::Parabola))
        drag.toss = Toss{.end = drag.simplest().end};
    // A curve fitted to a tall, narrow arc can overshoot, but a hand goes as high as it means to.
    if (drag.toss)
        drag.toss->height =
            std::min(drag.toss->height, -overshoot * std::ranges::min(offsets, {}, &Spot::y).y);
    if (drag.is(Curve::Family::Line))
        dropWhatIsAsStraight(drag.curves);
    drag.roughWay = roughWayOf(drag, offsets);
    // On a short, shaky line, where the hand came to rest says more than how it got there.
    const Point chord = pointOf(offsets.back());
    if (drag.is(Curve::Family::Line) && degreesBetween(drag.roughWay, chord) > halfAnEighth)
        return straightened(std::move(drag), unitOf(nearestWay(chord)));
    return drag;
}

FreeDrag straightened(FreeDrag drag, Point unit) {
    const Spot end = drag.simplest().end;
    const double length = std::max(stopReach, std::hypot(end.x, end.y));
    const Point leg = scaled(unit, nearestFixed(length));
    std::erase_if(drag.curves, [](const Smoothed& each) { return each.curve.family == Curve::Family::Line; });
    drag.curves.insert(drag.curves.begin(),
                       {.curve = {Curve::Family::Line, {leg}},
                        .fits = true,
                        .degrees = static_cast<int>(std::lround(realOf(degreesOf(unit)))),
                        .length = length,
                        .end = spotOf(leg)});
    drag.roughWay = unit;
    return drag;
}

FreeDrag joined(std::span<const FreeDrag> drags) {
    if (drags.size() == 1)
        return drags.front();
    const bool isAngular = allOf(drags, [](const FreeDrag& drag) {
        return drag.is(Curve::Family::Line) || drag.is(Curve::Family::Corners);
    });
    Smoothed whole{.curve = {isAngular ? Curve::Family::Corners : Curve::Family::Spline}, .fits = true};
    for (const FreeDrag& drag : drags) {
        std::ranges::copy(drag.simplest().curve.legs, std::back_inserter(whole.curve.legs));
        whole.length += drag.simplest().length;
    }
    whole.end = cornersOf(whole.curve).back();
    return {{std::move(whole)}};
}

std::vector<Spot> cornersOf(const Curve& curve, Spot start) {
    std::vector<Spot> corners{start};
    corners.reserve(curve.legs.size() + 1);
    for (const Point leg : curve.legs)
        corners.push_back({corners.back().x + realOf(leg.x), corners.back().y + realOf(leg.y)});
    return corners;
}

double strayBetween(const Curve& a, const Curve& b) {
    constexpr int looks = 24;
    const std::vector<Spot> first = cornersOf(a);
    const std::vector<Spot> second = cornersOf(b);
    double stray = 0;
    for (int look = 1; look <= looks; ++look) {
        const Spot one = spotAlong(first, static_cast<double>(look) / looks);
        const Spot other = spotAlong(second, static_cast<double>(look) / looks);
        stray = std::max(stray, std::hypot(one.x - other.x, one.y - other.y));
    }
    return stray;
}

double degreesBetween(Point a, Point b) {
    return std::abs(realOf(withinHalfTurn(degreesOf(a) - degreesOf(b))));
}

bool leadsAway(Point way, Point normal) {
    constexpr Fixed clearly = fixedOne / 8;
    const bool leavesAFace = times(way.x, normal.x) < -clearly || times(way.y, normal.y) < -clearly;
    return along(way, normal) < -clearly || (leavesAFace && along(way, normal) < fixedOne / 2);
}

Way fixedWayOf(Point direction) {
    const Cell nearest = nearestWay(direction);
    const Fixed slant = withinHalfTurn(degreesOf(direction) - degreesOf(Point::of(nearest)));
    return {Way::From::Fixed, nearest, static_cast<int>(std::lround(realOf(slant)))};
}

Point exactWayOf(Cell direction, int slant) { return turnedBy(unitOf(direction), unitAt(fixedOf(slant))); }

} // namespace understudy
