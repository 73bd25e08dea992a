#pragma once

#include "core/actions/perform.h"

namespace understudy {

/// What is to be put in a place.
struct Newcomer {
    Size size;
    /// None if the level began without one of its kind.
    std::optional<Cell> home;
};

/// The position that a place comes to, for this deed; none if there is no such place now.
std::optional<Point> positionOf(const Place& place, const Deed& deed, const Newcomer& newcomer);

/// Whether the place is picked by chance.
constexpr bool isRandom(const Place& place) {
    return place.from >= Place::From::Anywhere && place.from <= Place::From::InColumn;
}

} // namespace understudy
