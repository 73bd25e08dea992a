#pragma once

#include "learning/rules/curves/plane.h"

#include <span>

// How far up a hand went. The highest of its points is too high, and their average too low.
namespace understudy::curves {

/// The points on either side of the highest, until they are `depth` below it.
std::span<const Spot> summitOf(const Polyline& points, double depth);

/// The hand's least y, going by the order of its points, which stray by about `unsteadiness`.
double peakOf(const Polyline& points, double unsteadiness, bool turnsBack);

} // namespace understudy::curves
